"""The PN532, a 13.56 MHz reader, on a UART."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kidgames_firmware.host import interfaces
from kidgames_firmware.readers.kind import ReaderKind, ntag_uid

if TYPE_CHECKING:
    from kidgames_firmware.readers.checks import ReaderChecks
    from kidgames_firmware.readers.pn532.driver import Pn532
    from kidgames_firmware.runtime.task import Clock
    from kidgames_firmware.sim.field import Field
    from kidgames_firmware.sim.serial_cable import SerialCable


def _driver() -> type[Pn532]:
    from kidgames_firmware.readers.pn532.driver import Pn532

    return Pn532


def _checks() -> ReaderChecks:
    from kidgames_firmware.readers.pn532.checks import CHECKS

    return CHECKS


def _simulate(field: Field, clock: Clock) -> SerialCable:
    from kidgames_firmware.readers.pn532.chip import Pn532Chip
    from kidgames_firmware.sim.serial_cable import SerialCable

    return SerialCable(Pn532Chip(field), clock)


READER = ReaderKind(
    name="PN532",
    article="a",
    interface=interfaces.serial,
    driver=_driver,
    checks=_checks,
    simulate=_simulate,
    sticker_uid=ntag_uid,
)
