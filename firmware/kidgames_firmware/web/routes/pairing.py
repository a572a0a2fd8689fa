"""The way in, and the list of phones that have come in."""

from urllib.parse import parse_qs

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from kidgames_firmware.web import replies
from kidgames_firmware.web.feed import NOT_SAVED
from kidgames_firmware.web.guard import COOKIE
from kidgames_firmware.web.routes import feed_of, link_of

# The longest that browsers allow. Every visit starts it again.
_COOKIE_LASTS_S = 400 * 86_400
_WRONG = "That is not the code on the box now. Check it, or ask the box for a new one."


async def _home(request: Request) -> Response:
    return _with_cookie(replies.static("index.html"), request.cookies[COOKIE])


async def _style(request: Request) -> Response:
    return replies.static("base.css")


async def _typed(request: Request) -> Response:
    if request.method != "POST":
        return replies.pairing_form(200)
    form = parse_qs((await request.body()).decode(errors="replace"))
    return await _pair(request, form.get("code", [""])[0])


async def _scanned(request: Request) -> Response:
    # A look ahead at the link must not use the code up.
    if request.method == "HEAD" or "sec-purpose" in request.headers:
        return Response(status_code=204)
    return await _pair(request, request.path_params["code"])


async def _pair(request: Request, code: str) -> Response:
    link, home, known = link_of(request), RedirectResponse("/", 303), request.state.phone
    if known and not link.codes.is_on_show(code):
        return home
    if not link.codes.redeem(code):
        return replies.pairing_form(403, _WRONG)
    if known:
        return home
    secret = await run_in_threadpool(link.phones.add, request.headers.get("user-agent", ""))
    return _with_cookie(home, secret)


def _with_cookie(response: Response, secret: str) -> Response:
    # Strict would be withheld on the way in from a camera app.
    response.set_cookie(COOKIE, secret, _COOKIE_LASTS_S, httponly=True, samesite="lax")
    return response


async def _phones(request: Request) -> Response:
    phones, asker = link_of(request).phones.all, request.state.phone
    listed = [{"id": p.id, "kind": p.kind, "paired": p.paired, "this": p == asker} for p in phones]
    return replies.as_json(listed)


async def _forget(request: Request) -> Response:
    saved = await run_in_threadpool(link_of(request).phones.forget, request.path_params.get("id"))
    feed_of(request).changed()
    if not saved:
        raise HTTPException(507, NOT_SAVED)
    return replies.as_json({})


ROUTES = [
    Route("/", _home),
    Route("/pair", _typed, methods=["GET", "POST"]),
    Route("/pair.css", _style),
    Route("/P/{code}", _scanned),
    Route("/p/{code}", _scanned),
    Route("/api/phones", _phones),
    Route("/api/phones", _forget, methods=["DELETE"]),
    Route("/api/phones/{id}", _forget, methods=["DELETE"]),
]
