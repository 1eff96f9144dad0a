"""What every request meets first: the sub-path is taken off, and most of Streamlit is shut."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from http import HTTPStatus
from urllib.parse import quote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import request_response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from server.answers import Declined
from server.process import log
from server.quotas import address_of
from server.service import Service

_Page = Callable[[Request], Response]

_OURS = ("/api/", "/web/")
_STREAMLITS = ("/static/", "/_stcore/health")
"""The page needs no more. The rest would take uploads and start sessions for anybody."""
_SOCKET = "/_stcore/stream"
_MOST_SOCKET_MESSAGES = 2_000
"""The page sends one when it loads and one for each Back. If it is cut off, it connects again."""
_MOST_MESSAGE_BYTES = 32_000
_HEADERS = {
    "Referrer-Policy": "no-referrer",  # The page's address holds the key.
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "frame-ancestors 'self'",
}


class FrontMiddleware:
    def __init__(self, app: ASGIApp, service: Service, pages: Mapping[str, _Page]) -> None:
        """`pages` come before Streamlit's routes, which `st.App` lets no route of ours replace."""
        self._app, self._service = app, service
        self._pages = {path: request_response(page) for path, page in pages.items()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        settings = self._service.settings
        path: str = scope["path"]
        if path.startswith(f"{settings.path}/"):  # Unless the proxy has taken it off already.
            path = path.removeprefix(settings.path)
        streamlits = {**scope, "path": settings.streamlit_path + path}
        if scope["type"] == "websocket":
            socket = self._socket if path == _SOCKET else WebSocketClose()
            return await socket(streamlits, receive, send)

        app, is_a_look = self._app, scope["method"] in ("GET", "HEAD")
        if scope["path"] == settings.path:
            query = scope["query_string"].decode("latin-1")
            app = RedirectResponse(f"{quote(settings.path)}/?{query}".removesuffix("?"))
        elif path in self._pages and is_a_look:
            app = self._pages[path]
        elif path.startswith(_OURS):
            scope = {**scope, "path": path}
        elif path.startswith(_STREAMLITS) and is_a_look:
            scope = streamlits
        else:
            app = PlainTextResponse("Not Found", HTTPStatus.NOT_FOUND)
        return await app(scope, receive, _with_our_headers(send))

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        address, headers = address_of(connection), connection.headers.mutablecopy()
        public_host = urlsplit(self._service.settings.public_url).netloc or None
        hosts = (headers.get("host"), headers.get("x-forwarded-host"), public_host)
        if "origin" in headers and headers["origin"].partition("://")[2] not in hosts:
            return await WebSocketClose()(scope, receive, send)
        del headers["origin"]  # To judge it, Streamlit would ask the internet for our address.
        scope = {**scope, "headers": headers.raw}
        try:
            with self._service.quotas.open_page(address):
                await self._app(scope, _limited(receive), send)
        except Declined as why:
            log.warning("%s from=%s", why.message, address)
            await WebSocketClose()(scope, receive, send)


def _with_our_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).update(_HEADERS)
        await send(message)

    return sending


def _limited(receive: Receive) -> Receive:
    count = 0

    async def receiving() -> Message:
        nonlocal count
        message, count = await receive(), count + 1
        is_too_large = len(message.get("bytes") or b"") > _MOST_MESSAGE_BYTES
        if is_too_large or message.get("text") is not None or count > _MOST_SOCKET_MESSAGES:
            return {"type": "websocket.disconnect", "code": 1008}
        return message

    return receiving
