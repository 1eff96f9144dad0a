"""The forms that our answers take."""

from __future__ import annotations

from http import HTTPStatus
from urllib.parse import quote

from pydantic import BaseModel
from starlette.responses import Response

from languages import word
from ui.views import Trouble

_RETRY_SECONDS = 8


class Declined(Exception):
    """Ends a request with this status. web/courier.js knows which ones are worth another try."""

    def __init__(self, status: HTTPStatus, message: str, retry_seconds: int = _RETRY_SECONDS):
        super().__init__(message)
        self.status, self.message, self.retry_seconds = status, message, retry_seconds

    def response(self) -> Response:
        trouble = Trouble(message=word(self.message), retry_seconds=self.retry_seconds)
        return as_json(trouble, self.status)


def as_json(view: BaseModel, status: int = HTTPStatus.OK) -> Response:
    return Response(view.model_dump_json(), status, media_type="application/json")


def saved_as(name: str) -> dict[str, str]:
    """The headers of a download."""
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
