"""The RDM6300 and its kin, 125 kHz readers, on a UART."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kidgames_firmware.host import interfaces
from kidgames_firmware.readers.kind import ReaderKind

if TYPE_CHECKING:
    from kidgames_firmware.readers.checks import ReaderChecks
    from kidgames_firmware.readers.rdm6300.driver import Rdm6300
    from kidgames_firmware.runtime.task import Clock
    from kidgames_firmware.sim.field import Field
    from kidgames_firmware.sim.serial_cable import SerialCable


def _driver() -> type[Rdm6300]:
    from kidgames_firmware.readers.rdm6300.driver import Rdm6300

    return Rdm6300


def _checks() -> ReaderChecks:
    from kidgames_firmware.readers.rdm6300.checks import CHECKS

    return CHECKS


def _simulate(field: Field, clock: Clock) -> SerialCable:
    from kidgames_firmware.readers.rdm6300.chip import Rdm6300Chip
    from kidgames_firmware.sim.serial_cable import SerialCable

    return SerialCable(Rdm6300Chip(field), clock)


READER = ReaderKind(
    name="RDM6300",
    article="an",
    interface=interfaces.serial,
    driver=_driver,
    checks=_checks,
    simulate=_simulate,
    sticker_uid=lambda serial: b"\x6f" + serial[:4],
)
