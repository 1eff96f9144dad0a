"""The options of a public server."""

from __future__ import annotations

from dataclasses import dataclass
from ipaddress import ip_network

import typer
from pydantic import HttpUrl


@dataclass(frozen=True)
class Public:
    url: str
    """It ends with a slash."""
    proxies: list[str]


def public_option(url: str | None, proxies: list[str], *, new_key: bool) -> Public | None:
    if not url:
        if proxies:
            raise typer.BadParameter("it needs --public-url.", param_hint="--trusted-proxy")
        return None
    if new_key:
        message = "on a public server, each group replaces its own key."
        raise typer.BadParameter(message, param_hint="--new-key")
    return Public(_address(url), [_network(it) for each in proxies for it in each.split(",")])


def _address(text: str) -> str:
    try:
        url = HttpUrl(text)
    except ValueError:
        url = None
    if not url or url.username or url.query is not None or url.fragment is not None:
        message = f"{text} is not an address such as https://example.org/cascadia/."
        raise typer.BadParameter(message, param_hint="--public-url")
    return f"{str(url).rstrip('/')}/"


def _network(text: str) -> str:
    try:
        return str(ip_network(text.strip(), strict=False))
    except ValueError:
        message = f"{text} is neither an IP address nor a network such as 172.16.0.0/12."
        raise typer.BadParameter(message, param_hint="--trusted-proxy") from None
