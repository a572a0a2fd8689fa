"""The wires between a reader's driver and its simulated chip, and all that can go wrong there."""

import errno
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from kidgames_firmware.runtime.task import Clock


class _Resettable(Protocol):
    def reset(self) -> None:
        """As at power-on."""


Chip = TypeVar("Chip", bound=_Resettable)


class Cable(Generic[Chip]):
    """A subclass opens a port that behaves like the real library's."""

    def __init__(self, chip: Chip, clock: Clock) -> None:
        self.chip = chip
        self.clock = clock
        # False: the port itself is gone, as when a USB adapter is pulled out.
        self.plugged = True
        # False: the port is there and nothing answers, as with two data wires swapped.
        self.joined = True
        # Stands for noise: what arrives, given what the chip sent.
        self.garble: Callable[[bytes], bytes] = lambda data: data
        self.open_ports = 0

    def open(self, bits_a_second: int) -> object:
        if not self.plugged:
            raise OSError(errno.ENOENT, "could not open port: it is unplugged")
        self.open_ports += 1
        return self._port(bits_a_second)

    def _port(self, bits_a_second: int) -> object:
        """Closing it must take one from `open_ports`."""
        raise NotImplementedError
