"""What every RFID reader shares: a serial port that may vanish, presence, and a pace."""

import errno
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import ClassVar, TypeAlias

import serial

from kidgames.core.scene import Glow, Scene
from kidgames.core.tags import Uid
from kidgames.core.views import Fault
from kidgames.table.events import Event, Tap
from kidgames_firmware.host import board
from kidgames_firmware.readers.presence import Presence
from kidgames_firmware.runtime.task import Report, Task

OpenPort: TypeAlias = Callable[[int], serial.SerialBase]

RETRY_MS = 1000
# Between looks: while a tap is expected, while it is not, and asleep.
EAGER_MS, RELAXED_MS, ASLEEP_MS = 24, 80, 160

_PORT_ERRORS: tuple[type[Exception], ...] = (OSError, ValueError)
if sys.platform != "win32":
    import termios

    # It is not an OSError, and pyserial lets it through when a port vanishes.
    _PORT_ERRORS += (termios.error,)


def port_name(setting: str) -> str:
    return board.header_uart() if setting == "auto" else setting


def serial_port(setting: str) -> OpenPort:
    def open_port(baud: int) -> serial.SerialBase:
        name = port_name(setting)
        return serial.serial_for_url(name, baud, timeout=0, write_timeout=0.2, exclusive=True)

    return open_port


def _remedy(error: Exception) -> str:
    if getattr(error, "errno", None) == errno.EACCES:
        return 'Run "sudo adduser $USER dialout", then log in again.'
    return (
        'Check [reader] port, or turn the UART on with "sudo kidgames install". '
        'With no reader, set [reader] kind = "none".'
    )


class Reader(Task):
    baud: ClassVar[int]

    def __init__(
        self, open_port: OpenPort, gone_after_ms: int, post: Callable[[Event], None], report: Report
    ) -> None:
        self._open_port, self._post, self._report = open_port, post, report
        self._port: serial.SerialBase | None = None
        self._presence = Presence(gone_after_ms)
        self._pace_ms = EAGER_MS
        self._working = False
        # Told what each look found; the doctor measures a tag's read rate with it.
        self.on_look: Callable[[Sequence[Uid]], None] | None = None

    def show(self, scene: Scene) -> None:
        """Look often only while a tap is expected."""
        pace = ASLEEP_MS if scene.glow is Glow.DARK else RELAXED_MS
        if scene.beat.expects_tap and scene.glow is Glow.BRIGHT:
            pace = EAGER_MS
        sooner, self._pace_ms = pace < self._pace_ms, pace
        if sooner:
            self.wake()

    def step(self, now: int) -> int:
        try:
            if self._port is None:
                self._port = self._open_port(self.baud)
                self._begin(now)
            return self._listen(self._port, now)
        except _PORT_ERRORS as error:
            self.close()
            self._failed(f"Cannot reach the reader: {error}. {_remedy(error)}")
            return now + RETRY_MS

    def close(self) -> None:
        port, self._port = self._port, None
        if port is not None:
            with suppress(*_PORT_ERRORS):
                port.close()

    def _begin(self, now: int) -> None:
        """The port has just been opened."""
        raise NotImplementedError

    def _listen(self, port: serial.SerialBase, now: int) -> int:
        raise NotImplementedError

    @property
    def _pause_ms(self) -> int:
        # A resting tag is watched closely enough to tell a flicker from a departure.
        return min(self._pace_ms, RELAXED_MS) if self._presence.anything else self._pace_ms

    def _looked(self, seen: Sequence[Uid], now: int, sure: bool = True) -> None:
        if not self._working:
            self._working = True
            self._report(Fault.READER, None)
        if self.on_look:
            self.on_look(seen)
        for uid in self._presence.arrivals(seen, now):
            self._post(Tap(uid, sure))

    def _failed(self, why: str) -> None:
        self._working = False
        self._presence.interrupted()
        self._report(Fault.READER, why)
