"""An SPI cable between the spidev module and a simulated chip."""

import errno
import os
from typing import Protocol

from kidgames_firmware.sim.cable import Cable


class SpiChip(Protocol):
    def reset(self) -> None: ...

    def transfer(self, data: bytes, now: float) -> bytes:
        """What it sends while it is sent this, with its chip select held throughout."""


class SpiCable(Cable[SpiChip]):
    def _port(self, bits_a_second: int) -> object:
        return _SpiDev(self)


class _SpiDev:
    def __init__(self, cable: SpiCable) -> None:
        self._cable = cable

    def xfer2(self, data: list[int]) -> list[int]:
        cable = self._cable
        if not cable.plugged:
            raise OSError(errno.ESHUTDOWN, os.strerror(errno.ESHUTDOWN))
        if not cable.joined:
            # SPI has no acknowledgement: with nobody there, the Pi reads its own pull-down.
            return [0] * len(data)
        return list(cable.garble(cable.chip.transfer(bytes(data), cable.clock())))

    def close(self) -> None:
        self._cable.open_ports -= 1
