"""A simulated 13.56 MHz tag, as the bits that it hears and sends. Bits go lowest first."""

from enum import Enum, auto
from typing import TypeAlias

from kidgames_firmware.readers.rc522 import iso14443

Bits: TypeAlias = list[int]


def bits_of(data: bytes) -> Bits:
    return [byte >> place & 1 for byte in data for place in range(8)]


def packed(bits: Bits) -> bytes:
    value = sum(bit << place for place, bit in enumerate(bits))
    return value.to_bytes((len(bits) + 7) // 8, "little")


class TagState(Enum):
    IDLE = auto()
    # It has answered a request, and gives its UID part by part.
    READY = auto()
    SELECTED = auto()
    HALTED = auto()


class SimulatedTag:
    def __init__(self, uid: bytes) -> None:
        self._parts = []
        while len(uid) > 4:
            self._parts.append(bytes([iso14443.CASCADE_TAG]) + uid[:3])
            uid = uid[3:]
        self._parts.append(uid)
        self._parts_given = 0
        self.state = TagState.IDLE

    def answer(self, heard: Bits) -> Bits | None:
        data = packed(heard)
        if len(heard) == 7 and self._wakes_for(data[0]):
            self.state = TagState.READY
            self._parts_given = 0
            # Its first byte says how long the UID is.
            return bits_of(bytes([(len(self._parts) - 1) << 6 | 0x04, 0]))
        if self.state is TagState.READY and len(heard) >= 16:
            return self._give_uid(heard, data)
        if self.state is TagState.SELECTED and data == iso14443.with_crc(iso14443.HALT):
            self.state = TagState.HALTED
        elif self.state is not TagState.HALTED:
            self.state = TagState.IDLE
        return None

    def _wakes_for(self, command: int) -> bool:
        if self.state is TagState.HALTED:
            return command == iso14443.WAKE_UP
        return self.state is TagState.IDLE and command in (iso14443.REQUEST, iso14443.WAKE_UP)

    def _give_uid(self, heard: Bits, data: bytes) -> Bits | None:
        select = iso14443.SELECT_PART[self._parts_given]
        part = self._parts[self._parts_given]
        part += bytes([iso14443.check_byte(part)])
        if data == iso14443.with_crc(bytes([select, iso14443.WHOLE_PART]) + part):
            self._parts_given += 1
            if self._parts_given < len(self._parts):
                return bits_of(iso14443.with_crc(bytes([iso14443.MORE_PARTS])))
            self.state = TagState.SELECTED
            return bits_of(iso14443.with_crc(b"\x00"))
        stated_length = 8 * (data[1] >> 4) + (data[1] & 0x0F)
        if data[0] != select or stated_length != len(heard):
            self.state = TagState.IDLE
            return None
        known = heard[16:]
        mine = bits_of(part)
        return mine[len(known) :] if mine[: len(known)] == known else None
