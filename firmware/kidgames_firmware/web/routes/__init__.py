"""The routes, one module a subject. One that reads the disk is plain `def`, so it gets a thread."""

from typing import cast

from starlette.requests import Request

from kidgames.table import requests
from kidgames_firmware.web.feed import Feed
from kidgames_firmware.web.link import Link
from kidgames_firmware.web.replies import Fields


def link_of(request: Request) -> Link:
    return cast(Link, request.app.state.link)


def feed_of(request: Request) -> Feed:
    return cast(Feed, request.app.state.feed)


def meant_for(fields: Fields, event: requests.Request) -> requests.Request:
    """The page says in `at` which game and move it was showing. A script need not."""
    moment = fields.one("at", str, "")
    return requests.MeantFor(moment, event) if moment else event
