"""What a 13.56 MHz tag is told in order to learn its UID (ISO 14443-3, type A).

A UID comes in up to three parts of four bytes. Each but the last begins with CASCADE_TAG.
"""

from functools import reduce
from operator import xor

# These two are sent as seven bits. A halted tag answers only the second.
REQUEST, WAKE_UP = 0x26, 0x52
HALT = b"\x50\x00"
SELECT_PART = (0x93, 0x95, 0x97)
# Follows SELECT_PART when all of the part is sent: seven whole bytes, counting these two.
WHOLE_PART = 0x70
CASCADE_TAG = 0x88
# In the answer to a selection.
MORE_PARTS = 0x04


def crc(data: bytes) -> bytes:
    value = 0x6363
    for byte in data:
        value ^= byte
        for _ in range(8):
            value = (value >> 1) ^ 0x8408 if value & 1 else value >> 1
    return value.to_bytes(2, "little")


def with_crc(data: bytes) -> bytes:
    return data + crc(data)


def check_byte(part: bytes) -> int:
    return reduce(xor, part)
