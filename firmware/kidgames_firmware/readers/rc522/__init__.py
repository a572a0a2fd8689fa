"""The RC522, a 13.56 MHz reader, on SPI. Its chip select is CE1, since a screen may have CE0."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kidgames_firmware.host import interfaces
from kidgames_firmware.readers.kind import ReaderKind, ntag_uid

if TYPE_CHECKING:
    from kidgames_firmware.readers.checks import ReaderChecks
    from kidgames_firmware.readers.rc522.driver import Rc522
    from kidgames_firmware.runtime.task import Clock
    from kidgames_firmware.sim.field import Field
    from kidgames_firmware.sim.spi_cable import SpiCable


def _driver() -> type[Rc522]:
    from kidgames_firmware.readers.rc522.driver import Rc522

    return Rc522


def _checks() -> ReaderChecks:
    from kidgames_firmware.readers.rc522.checks import CHECKS

    return CHECKS


def _simulate(field: Field, clock: Clock) -> SpiCable:
    from kidgames_firmware.readers.rc522.chip import Rc522Chip
    from kidgames_firmware.sim.spi_cable import SpiCable

    return SpiCable(Rc522Chip(field), clock)


READER = ReaderKind(
    name="RC522",
    article="an",
    interface=lambda _port, _model: interfaces.spi(chip_select=1),
    driver=_driver,
    checks=_checks,
    simulate=_simulate,
    sticker_uid=ntag_uid,
)
