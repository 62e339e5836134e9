"""What every request must pass, and the headers that every answer carries."""

from __future__ import annotations

import asyncio
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fairhearts.server.errors import ApiError
from fairhearts.server.identity import client_address
from fairhearts.server.limits import BODY_BYTES, UPLOAD_BYTES, check_nesting

BODY_SECONDS = 30
# The one route whose body is a file.
UPLOAD_PATH = "/api/replays"

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # A table's address is its key.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        if scope["type"] == "websocket":
            if _from_another_site(headers):
                return await send({"type": "websocket.close", "code": 1008})
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                answer = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    answer.setdefault(name, value)
            await send(message)

        try:
            scope["app"].state.node.limits.requests.spend(client_address(HTTPConnection(scope)))
            if scope["method"] not in ("GET", "HEAD", "OPTIONS"):
                if _from_another_site(headers):
                    raise ApiError(403, "cross_site", "Another site may not act for you here.")
                path = scope["path"].removeprefix(scope.get("root_path", ""))
                limit = UPLOAD_BYTES if path == UPLOAD_PATH else BODY_BYTES
                if path != UPLOAD_PATH and "json" not in headers.get("content-type", ""):
                    # `curl -d` and urllib call any body a form. No route here takes one.
                    headers = MutableHeaders(scope=scope)
                    headers["content-type"] = "application/json"
                receive = await _with_body_read(headers, receive, limit)
        except ApiError as refusal:
            return await refusal.response()(scope, receive, send_with_headers)
        return await self.app(scope, receive, send_with_headers)


def _from_another_site(headers: Headers) -> bool:
    """Programs send neither header. Browsers send the first only to HTTPS and localhost."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    try:
        return "origin" in headers and urlsplit(headers["origin"]).netloc != headers.get("host")
    except ValueError:
        return True


async def _with_body_read(headers: Headers, receive: Receive, limit: int) -> Receive:
    too_large = ApiError(413, "too_large", f"The request is over the limit of {limit:,} bytes.")
    if int(headers.get("content-length", 0)) > limit:
        raise too_large
    body, more = bytearray(), True
    give_up = asyncio.get_running_loop().time() + BODY_SECONDS
    while more:
        try:
            async with asyncio.timeout_at(give_up):
                message = await receive()
        except TimeoutError:
            raise ApiError(408, "too_slow", "The request took too long to arrive.") from None
        more = message.get("more_body", False)
        if message["type"] != "http.request":
            raise ApiError(400, "bad_request", "The request was cut short.")
        body += message.get("body", b"")
        if len(body) > limit:
            raise too_large
    if "json" in headers.get("content-type", "json").lower():
        check_nesting(bytes(body))
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
