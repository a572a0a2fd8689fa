"""The serial cable between pyserial and a simulated chip, with all that can go wrong on it."""

import errno
from collections.abc import Callable
from typing import Any

import serial

from kidgames_firmware.runtime.task import Clock
from kidgames_firmware.sim.chips import Chip


class Cable:
    def __init__(self, chip: Chip, clock: Clock) -> None:
        self.chip, self.clock = chip, clock
        # False: the port itself is gone, as when a USB adapter is pulled out.
        self.plugged = True
        # False: the port is there and nothing answers, as with TX and RX swapped.
        self.joined = True
        # Stands for noise: what arrives, given what was sent.
        self.garble: Callable[[bytes], bytes] = lambda data: data
        # The most that one read returns, to split frames.
        self.most_a_read = 4096
        self.open_ports = 0

    def open(self, baud: int) -> serial.SerialBase:
        return Port(self, baud)


class Port(serial.SerialBase):
    def __init__(self, cable: Cable, baud: int) -> None:
        self._cable, self._arrived = cable, b""
        super().__init__("simulated", baud, timeout=0)

    def open(self) -> None:
        if not self._cable.plugged:
            raise serial.SerialException(errno.ENOENT, "could not open port: it is unplugged")
        self._cable.chip.say(self._cable.clock())
        self._cable.open_ports += 1
        self.is_open = True

    def close(self) -> None:
        self._cable.open_ports -= self.is_open
        self.is_open = False

    @property
    def in_waiting(self) -> int:
        cable = self._live()
        if (said := cable.chip.say(cable.clock())) and cable.joined:
            # At the wrong speed, bytes arrive as other bytes.
            right_speed = self.baudrate == cable.chip.baud
            self._arrived += cable.garble(said) if right_speed else b"\x98" * len(said)
        return len(self._arrived)

    def read(self, size: int = 1, /) -> bytes:
        size = min(size, self.in_waiting, self._cable.most_a_read)
        data, self._arrived = self._arrived[:size], self._arrived[size:]
        return data

    def write(self, data: Any, /) -> int:
        cable = self._live()
        if cable.joined:
            cable.chip.hear(bytes(data), cable.clock())
        return len(data)

    def _live(self) -> Cable:
        if not self._cable.plugged:
            raise serial.SerialException("device disconnected")
        return self._cable
