"""All that the rest of the program knows about one kind of reader.

The installer reads these records before any library is installed, and the daemon must start
without loading the doctor or the simulator. So a record imports its parts inside functions.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from kidgames_firmware.host.interfaces import Interface

if TYPE_CHECKING:
    from kidgames_firmware.readers.checks import ReaderChecks
    from kidgames_firmware.readers.driver import ReaderDriver
    from kidgames_firmware.runtime.task import Clock
    from kidgames_firmware.sim.cable import Cable
    from kidgames_firmware.sim.field import Field


@dataclass(frozen=True)
class ReaderKind:
    # As printed on the board, and "a" or "an" to go before that.
    name: str
    article: str
    # Its pins, boot settings, device and group, given [reader] port and the Pi's model.
    interface: Callable[[str, str | None], Interface]
    # Its driver's class, which also says how the real device is opened.
    driver: Callable[[], type[ReaderDriver[Any]]]
    checks: Callable[[], ReaderChecks]
    # Its simulated chip, on the cable that stands in for the real device.
    simulate: Callable[[Field, Clock], Cable[Any]]
    # The UID of a sticker that it can read, made from five bytes of serial number.
    sticker_uid: Callable[[bytes], bytes]


def ntag_uid(serial: bytes) -> bytes:
    """Seven bytes, of which the first names the maker, NXP."""
    return b"\x04" + serial + b"\x80"
