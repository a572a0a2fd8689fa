"""Starts and stops the grown-ups' page as the table asks. Nothing here can stop play."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kidgames.core.problem import Problem
from kidgames.core.views import Fault
from kidgames.table.effects import Effect, ForgetPhones, OpenPairing
from kidgames.table.events import PairingCode
from kidgames.table.state import Table
from kidgames_firmware.config import Config
from kidgames_firmware.runtime.daemon import Daemon, Inbox
from kidgames_firmware.runtime.health import Troubles
from kidgames_firmware.runtime.task import Clock, Task

if TYPE_CHECKING:
    from kidgames_firmware.web.page import Page

RETRY_MS = 5000


class PageSwitch(Task):
    """It has a lane to itself: importing the web libraries takes seconds on a small Pi."""

    def __init__(
        self,
        config: Config,
        state: Path,
        daemon: Daemon,
        inbox: Inbox,
        troubles: Troubles,
        clock: Clock,
    ) -> None:
        self._page_needs = config, state, daemon, inbox, troubles, clock
        self._inbox = inbox
        self._troubles = troubles
        self._on = daemon.shown.page_on
        self._asked: deque[Effect] = deque()
        self._page: Page | None = None
        self._needs_network = False
        daemon.watchers.append(self._watch)

    @property
    def port(self) -> int | None:
        """The port that the page is served on, while it is."""
        page = self._page
        return page.port if page else None

    def _watch(self, table: Table, effects: Sequence[Effect]) -> None:
        """On the daemon's thread, so it only notes what is wanted and wakes this lane."""
        self._asked.extend(e for e in effects if isinstance(e, OpenPairing | ForgetPhones))
        was_on = self._on
        self._on = table.page_on
        if self._asked or was_on != self._on:
            self.wake()
        if page := self._page:
            page.changed()

    def step(self, now: int) -> int | None:
        asked = [self._asked.popleft() for _ in range(len(self._asked))]
        # The saver removes their file, but the page must forget them even if that fails.
        if ForgetPhones() in asked:
            self._loaded().forget_phones()
        try:
            due = self._serve(OpenPairing() in asked) if self._on else self._turn_off()
        except Problem as problem:
            self._troubles.report(Fault.PAGE, str(problem))
            if OpenPairing() in asked:
                self._inbox.post(PairingCode(None))
            return now + RETRY_MS
        self._troubles.report(Fault.PAGE, None)
        return due

    def close(self) -> None:
        if self._page:
            self._page.stop()

    def _serve(self, pair: bool) -> int | None:
        page = self._loaded()
        page.start()
        # Wi-Fi comes up after the box does, so it is missed only once somebody wants to pair.
        if pair or self._needs_network:
            self._needs_network = True
            address = page.address()
            self._needs_network = False
            if pair:
                page.codes.show(address)
        return page.codes.expire()

    def _turn_off(self) -> int | None:
        self._needs_network = False
        self.close()
        return None

    def _loaded(self) -> "Page":
        if not self._page:
            from kidgames_firmware.web.page import Page

            self._page = Page(*self._page_needs)
        return self._page
