"""What a host hands to `ui.api.answer`, and what it gets back."""

from __future__ import annotations

import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from http import HTTPStatus
from typing import IO
from urllib.parse import parse_qsl, quote

from pydantic import BaseModel

from cascadia_scorer.play.visit import Visit
from cascadia_scorer.ui.context import Context, Host
from cascadia_scorer.ui.location import Location


@dataclass(frozen=True)
class Request:
    route: str
    """With its query, such as "screen?game=1f". The query says where the phone is."""
    visit: Visit
    body: IO[bytes] = field(default_factory=io.BytesIO)
    languages: str = ""
    """The phone's, best first, such as "de-CH,en"."""
    host: Host = field(default_factory=Host)
    room: int | None = None
    """How many bytes a backup may add, where there is a limit."""

    @cached_property
    def query(self) -> Mapping[str, str]:
        return dict(parse_qsl(self.route.partition("?")[2], keep_blank_values=True))

    @cached_property
    def context(self) -> Context:
        return Context(self.visit, Location.in_query(self.query), self.host)


@dataclass(frozen=True)
class Response:
    body: bytes | Iterator[bytes]
    """An iterator for a file that is sent while it is being made."""
    media_type: str
    status: int = HTTPStatus.OK.value
    file_name: str | None = None
    """Set for a download."""

    @property
    def headers(self) -> dict[str, str]:
        is_text = self.media_type.startswith("text/")
        headers = {"Content-Type": self.media_type + ("; charset=utf-8" if is_text else "")}
        if self.file_name:
            name = quote(self.file_name, safe="")
            headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}"
        return headers


class Declined(Exception):
    """Ends a request with this status. web/sender.js knows which ones are worth another try."""

    def __init__(self, status: HTTPStatus, message: str, retry_seconds: int = 8) -> None:
        super().__init__(message)
        self.status, self.message, self.retry_seconds = status, message, retry_seconds


def as_json(view: BaseModel, status: int = HTTPStatus.OK) -> Response:
    return Response(view.model_dump_json().encode(), "application/json", int(status))


def download(content: str | bytes | Iterator[bytes], name: str, media_type: str) -> Response:
    body = content.encode() if isinstance(content, str) else content
    return Response(body, media_type, file_name=name)
