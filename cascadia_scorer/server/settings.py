"""How this server was started. The command passes it on in the environment."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

from cascadia_scorer.server.limits import Limits
from cascadia_scorer.storage.data_folder import LINK_VARIABLE, PUBLIC_URL_VARIABLE, data_folder

PHONE_PAGE = "join"
"""Under this name a laptop gives everybody our own page, which loads far sooner."""
_THIS_MACHINE = re.compile(r"(localhost|127(\.\d+){3}|::1|\[::1\])(:\d+)?")


@dataclass(frozen=True)
class Settings:
    folder: Path
    link: str = ""
    """What the command printed on a laptop."""
    public_url: str = ""
    """With it, the server has many groups."""
    limits: Limits = field(default_factory=Limits)
    """A laptop ignores them."""
    is_private_run: bool = False
    """`streamlit run` prints no key, and needs none while only this machine can connect."""
    streamlit_path: str = ""
    """Streamlit's `server.baseUrlPath`, as "/path"."""

    @classmethod
    def from_environment(cls) -> Settings:
        import streamlit as st  # The command imports this module, and should start at once.

        link, url = (os.environ.get(name, "") for name in (LINK_VARIABLE, PUBLIC_URL_VARIABLE))
        return cls(
            data_folder(),
            link,
            url,
            Limits.from_environment() if url else Limits(),
            not (link or url) and is_this_machine(st.get_option("server.address")),
            f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/"),
        )

    @property
    def is_public(self) -> bool:
        return bool(self.public_url)

    @property
    def path(self) -> str:
        """Under which phones find the app, as "/path" or ""."""
        return unquote(urlsplit(self.public_url).path).rstrip("/") or self.streamlit_path

    def address(self, origin: str) -> str:
        """Where a friend finds the app. `origin` is where the caller did."""
        if self.is_public:
            return f"{self.public_url.rstrip('/')}/"
        return f"{self.link.partition('?')[0] or f'{origin}{self.path}/'}{PHONE_PAGE}"

    def invitation(self, key: str) -> str | None:
        """The link for other phones, if they can reach this server."""
        if self.is_public:
            return f"{self.public_url.rstrip('/')}/?key={key}" if key else None
        if not self.link or is_this_machine(urlsplit(self.link).netloc):
            return None
        return f"{self.link.partition('?')[0]}{PHONE_PAGE}?key={key}"


def is_this_machine(host: str | None) -> bool:
    return bool(_THIS_MACHINE.fullmatch(host or ""))
