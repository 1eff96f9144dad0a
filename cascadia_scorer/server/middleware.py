"""Takes the sub-path off each request, and passes it to our routes or, rarely, to Streamlit."""

from __future__ import annotations

from urllib.parse import quote

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from cascadia_scorer.server.routes import our_app
from cascadia_scorer.server.service import Service
from cascadia_scorer.server.settings import is_this_machine

_STREAMLITS = ("/static/", "/_stcore/health", "/_stcore/host-config")
"""Its page needs no more. The rest would take uploads from anybody."""
_SOCKET = "/_stcore/stream"
_HEADERS = {
    "Referrer-Policy": "no-referrer",  # The page's address holds the key.
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "frame-ancestors 'self'",
}


class FrontMiddleware:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        """`app` is Streamlit's, which lets no route of ours stand in for its page."""
        self._streamlit, self._ours, self._settings = app, our_app(service), service.settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._streamlit(scope, receive, send)
        settings = self._settings
        path: str = scope["path"]
        if path.startswith(f"{settings.path}/"):  # Unless the proxy has taken it off already.
            path = path.removeprefix(settings.path)
        streamlits = {**scope, "path": settings.streamlit_path + path}
        if scope["type"] == "websocket":
            is_welcome = path == _SOCKET and self._gets_streamlit(scope)
            socket = self._socket if is_welcome else WebSocketClose()
            return await socket(streamlits, receive, send)

        send = _with_our_headers(send)
        if scope["path"] == settings.path:
            query = scope["query_string"].decode("latin-1")
            moved = RedirectResponse(f"{quote(settings.path)}/?{query}".removesuffix("?"))
            return await moved(scope, receive, send)
        is_for_page = scope["method"] in ("GET", "HEAD") and (
            path == "/" or path.startswith(_STREAMLITS)
        )
        if is_for_page and self._gets_streamlit(scope):
            return await self._streamlit(streamlits, receive, send)
        return await self._ours({**scope, "path": path}, receive, send)

    def _gets_streamlit(self, scope: Scope) -> bool:
        """Whether this is the laptop itself, or anybody under `streamlit run`."""
        if self._settings.is_public:
            return False
        client, server = ((scope.get(end) or ("",))[0] for end in ("client", "server"))
        return not self._settings.link or client == server or is_this_machine(client)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Refuses another site's socket. To judge one, Streamlit would ask the internet."""
        headers = Headers(scope=scope).mutablecopy()
        hosts = (headers.get("host"), headers.get("x-forwarded-host"))
        if "origin" in headers and headers["origin"].partition("://")[2] not in hosts:
            return await WebSocketClose()(scope, receive, send)
        del headers["origin"]
        return await self._streamlit({**scope, "headers": headers.raw}, receive, send)


def _with_our_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).update(_HEADERS)
        await send(message)

    return sending
