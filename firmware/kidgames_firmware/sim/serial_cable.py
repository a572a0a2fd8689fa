"""A serial cable between pyserial and a simulated chip."""

from typing import Any, Protocol

import serial

from kidgames_firmware.sim.cable import Cable


class SerialChip(Protocol):
    baud: int

    def reset(self) -> None: ...

    def hear(self, data: bytes, now: float) -> None: ...

    def say(self, now: float) -> bytes:
        """All that it has finished sending by now."""


class SerialCable(Cable[SerialChip]):
    # The most bytes that one read returns. Lower it to split frames.
    most_a_read = 4096

    def _port(self, bits_a_second: int) -> serial.SerialBase:
        return _SerialPort(self, bits_a_second)


class _SerialPort(serial.SerialBase):
    def __init__(self, cable: SerialCable, baud: int) -> None:
        self._cable = cable
        self._arrived = b""
        super().__init__("simulated", baud, timeout=0)

    def open(self) -> None:
        # What the chip sent while the port was closed is lost.
        self._cable.chip.say(self._cable.clock())
        self.is_open = True

    def close(self) -> None:
        if self.is_open:
            self._cable.open_ports -= 1
        self.is_open = False

    @property
    def in_waiting(self) -> int:
        cable = self._plugged_cable()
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
        cable = self._plugged_cable()
        if cable.joined:
            cable.chip.hear(bytes(data), cable.clock())
        return len(data)

    def _plugged_cable(self) -> SerialCable:
        if not self._cable.plugged:
            raise serial.SerialException("device disconnected")
        return self._cable
