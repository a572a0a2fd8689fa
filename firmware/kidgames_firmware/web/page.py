"""The page as the box sees it: something to start, stop, and tell that the table has changed."""

from pathlib import Path
from typing import NamedTuple

from kidgames.core.problem import Problem
from kidgames_firmware.config import Config
from kidgames_firmware.runtime.daemon import Daemon, Inbox
from kidgames_firmware.runtime.health import Troubles
from kidgames_firmware.runtime.task import Clock
from kidgames_firmware.web import network
from kidgames_firmware.web.app import app_for
from kidgames_firmware.web.codes import Codes
from kidgames_firmware.web.feed import Feed
from kidgames_firmware.web.link import Link
from kidgames_firmware.web.phones import Phones
from kidgames_firmware.web.server import Server


class _Serving(NamedTuple):
    server: Server
    feed: Feed


class Page:
    def __init__(
        self,
        config: Config,
        state: Path,
        daemon: Daemon,
        inbox: Inbox,
        troubles: Troubles,
        clock: Clock,
    ) -> None:
        self.codes = Codes(daemon, inbox, clock)
        self._link = Link(config, state, daemon, inbox, troubles, clock, Phones(state), self.codes)
        self._settings = config.page
        self._serving: _Serving | None = None

    @property
    def port(self) -> int | None:
        serving = self._serving
        return serving.server.port if serving else None

    def start(self) -> None:
        if self._serving and self._serving.server.running:
            return
        self.stop()
        listener = network.listen(self._settings.listen, self._settings.port)
        feed = Feed(self._link)
        self._serving = _Serving(Server(app_for(self._link, feed), listener, feed.close), feed)

    def stop(self) -> None:
        serving = self._serving
        self._serving = None
        if serving:
            serving.server.stop()

    def address(self) -> str:
        """What to type into a phone."""
        if not self._serving:
            raise Problem("The page is off. Turn it on from the menu.")
        server = self._serving.server
        return network.address(server.host, server.port)

    def changed(self) -> None:
        """From any thread, and it never waits."""
        serving = self._serving
        if serving and serving.feed.is_watched:
            serving.server.soon(serving.feed.changed)

    def forget_phones(self) -> None:
        self._link.phones.forget()
        self.changed()
