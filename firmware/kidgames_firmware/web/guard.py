"""What every request passes before any route sees it. A route is closed unless opened here."""

import asyncio
import re

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kidgames_firmware.host import textfile
from kidgames_firmware.locales import words
from kidgames_firmware.web import network, replies
from kidgames_firmware.web.connections import PATIENCE_S
from kidgames_firmware.web.link import Link

COOKIE = "kidgames"
# Requests at once, and then milliseconds for each. A first visit loads many pictures.
PAIRED_RATE = 300, 25
STRANGER_RATE = 30, 500
_STRANGER_BODY = 1000
_MOST_CLIENTS = 1000

_PAIRING = re.compile(r"/pair|/pair\.css|/[Pp]/[^/]+")
_HOST = re.compile(r"(?:\[([0-9A-Fa-f:.]+)\]|([\w.-]+))(?::\d{1,5})?", re.ASCII)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "media-src 'self' blob:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    b"content-security-policy": _POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"cross-origin-resource-policy": b"same-origin",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, link: Link) -> None:
        self._app = app
        self._link = link
        # Each request moves its client's time here a little further ahead of the clock. A client
        # that gets too far ahead is refused until the clock has caught up.
        self._spent_until: dict[object, int] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        send = _with_headers(send)
        try:
            body = await self._admit(request)
        except HTTPException as refusal:
            await replies.refused(request, refusal)(scope, receive, send)
        except ClientDisconnect:
            return
        else:
            await self._app(scope, _replaying(body, receive), send)

    async def _admit(self, request: Request) -> bytes:
        phone = self._link.phones.holding(request.cookies.get(COOKIE, ""))
        request.state.phone = phone
        client = phone or (request.client and request.client.host)
        burst, each_ms = PAIRED_RATE if phone else STRANGER_RATE
        if not self._allows(client, burst, each_ms):
            wait = {"retry-after": "5", "connection": "close"}
            raise HTTPException(429, words("error-too-many"), wait)
        _check_sender(request)
        if not phone and not _PAIRING.fullmatch(request.scope["path"]):
            raise HTTPException(401, words("error-not-paired", entry=words("menu-pair")))
        return await _body(request, textfile.LARGEST if phone else _STRANGER_BODY)

    def _allows(self, client: object, burst: int, each_ms: int) -> bool:
        now = self._link.clock()
        spent_until = max(self._spent_until.pop(client, now), now)
        allowed = spent_until - now < burst * each_ms
        if allowed:
            spent_until += each_ms
        # Put back last, so that the first is always the client heard from longest ago.
        self._spent_until[client] = spent_until
        if len(self._spent_until) > _MOST_CLIENTS:
            del self._spent_until[next(iter(self._spent_until))]
        return allowed


def _check_sender(request: Request) -> None:
    host = request.headers.get("host", "")
    named = _HOST.fullmatch(host)
    if not named or not network.is_this_box(named[1] or named[2]):
        raise HTTPException(403, words("error-not-this-box"))
    origin = request.headers.get("origin")
    if origin is not None and origin.lower() != f"http://{host.lower()}":
        raise HTTPException(403, words("error-another-site"))


async def _body(request: Request, most: int) -> bytes:
    too_large = HTTPException(413, words("error-too-large"))
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(PATIENCE_S):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except TimeoutError:
        raise HTTPException(408, words("error-too-slow")) from None
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    """The guard has read the body, so the route is handed it again."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = list((_HEADERS | dict(message["headers"])).items())
        await send(message)

    return sending
