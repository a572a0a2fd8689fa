"""The routes, one module a subject. One that reads the disk is plain `def`, so it gets a thread."""

from typing import cast

from starlette.requests import Request

from kidgames_firmware.web.feed import Feed
from kidgames_firmware.web.link import Link


def link_of(request: Request) -> Link:
    return cast(Link, request.app.state.link)


def feed_of(request: Request) -> Feed:
    return cast(Feed, request.app.state.feed)
