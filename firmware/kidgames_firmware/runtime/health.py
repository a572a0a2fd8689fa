"""How each part is. The log gets one line a change, and few for a part that keeps changing."""

import logging
import threading
from collections.abc import Callable

from kidgames.core.views import Fault
from kidgames.table.events import Event, Health
from kidgames_firmware.runtime.task import Clock

_BURST = 6
_THEN_EVERY_MS = 3_600_000

log = logging.getLogger(__name__)


class LogLimit:
    """A few lines at once, then one an hour."""

    def __init__(self) -> None:
        self._spent_until: int | None = None

    def allows(self, now: int) -> bool:
        spent_until = now if self._spent_until is None else max(self._spent_until, now)
        if spent_until - now > (_BURST - 1) * _THEN_EVERY_MS:
            return False
        self._spent_until = spent_until + _THEN_EVERY_MS
        return True


class Troubles:
    def __init__(self, clock: Clock, post: Callable[[Event], None]) -> None:
        self._clock, self._post = clock, post
        # Each fault's cause and remedy. Replaced whole, so any thread may read it.
        self.now: dict[Fault, str] = {}
        # The lamp and the buzzer share a fault, which lasts until neither has a cause for it.
        self._causes: dict[Fault, dict[str, str]] = {fault: {} for fault in Fault}
        self._log_limits = {fault: LogLimit() for fault in Fault}
        self._changing = threading.Lock()

    def report(self, fault: Fault, why: str | None, part: str = "") -> None:
        """`part` tells apart two drivers that report the same fault."""
        causes = self._causes[fault]
        if causes.get(part) == why:
            return
        with self._changing:
            was_working = not causes
            if why:
                causes[part] = why
            else:
                causes.pop(part, None)
            self.now = {each: " ".join(by.values()) for each, by in self._causes.items() if by}
            if was_working == (not causes):
                return
        self._post(Health(fault, working=not why))
        if self._log_limits[fault].allows(self._clock()):
            log.log(
                logging.WARNING if why else logging.INFO, "%s: %s", fault, why or "working again"
            )
