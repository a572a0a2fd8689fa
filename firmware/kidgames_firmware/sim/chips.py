"""The readers, as the bytes they speak. Their timings are estimates: none was measured."""

from collections import deque
from functools import reduce
from operator import xor
from typing import Protocol

from kidgames.core.tags import Uid
from kidgames_firmware.readers.pn532.frames import ACK, FROM_CHIP, TO_CHIP, Frames, frame
from kidgames_firmware.sim.field import Field, bytes_of

_ERROR = bytes.fromhex("0000FF01FF7F8100")
_FOR_EVER = 0xFF


class Chip(Protocol):
    baud: int

    def hear(self, data: bytes, now: float) -> None: ...

    def say(self, now: float) -> bytes:
        """All that it has finished sending by now."""


class Pn532Chip:
    baud = 115_200
    # To select a tag, and to try once for one that is not there.
    SELECT_MS, TRY_MS = 6, 4

    def __init__(self, field: Field) -> None:
        self._field = field
        self._frames = Frames(TO_CHIP)
        self._out: deque[tuple[float, bytes]] = deque()
        self.reset()

    def reset(self, asleep: bool = True) -> None:
        """As at power-on. Until it is woken and configured, it ignores commands."""
        self._awake = self._configured = not asleep
        self._retries = _FOR_EVER
        self._wants: tuple[int, float] | None = None
        self._selected: set[Uid] = set()
        self._halted: set[Uid] = set()
        self._out.clear()

    def hear(self, data: bytes, now: float) -> None:
        self._awake |= b"\x55" in data
        now += self._sending_ms(data)
        if ACK in data:
            self._wants = None
        for command in self._frames.feed(data):
            self._configured |= self._awake and command[:1] == b"\x14"
            if self._configured and command:
                self._wants = None
                self._send(ACK, now)
                self._obey(command[0], command[1:], now)

    def say(self, now: float) -> bytes:
        if self._wants and self._field.tags:
            most, since = self._wants
            self._list(most, max(since, min(self._field.tags.values(), default=since)))
        said = b""
        while self._out and self._out[0][0] <= now:
            said += self._out.popleft()[1]
        return said

    def _obey(self, code: int, data: bytes, now: float) -> None:
        match code, list(data):
            case 0x4A, [most, 0, *_]:
                return self._list(most, now)
            case 0x32, [1, field] if not field & 1:
                self._selected, self._halted = set(), set()
            case 0x32, [5, _, _, retries]:
                self._retries = retries
            case 0x44 | 0x52, _:
                self._halted |= self._selected
        replies = {0x00: data, 0x02: bytes.fromhex("32010607"), 0x06: bytes(len(data) // 2)}
        replies |= dict.fromkeys((0x08, 0x10, 0x12, 0x14, 0x32), b"")
        replies |= dict.fromkeys((0x16, 0x44, 0x4A, 0x52), b"\0")
        known = code in replies
        return self._send(
            frame(FROM_CHIP, bytes([code + 1]) + replies[code]) if known else _ERROR, now
        )

    def _list(self, most: int, now: float) -> None:
        near = [uid for uid in self._field.look() if len(bytes_of(uid)) != 5]
        self._halted &= self._field.tags.keys()
        # A 7-byte tag that is still selected ignores one look.
        deaf = self._halted | {uid for uid in self._selected if len(bytes_of(uid)) == 7}
        found = [uid for uid in near if uid not in deaf][:most]
        self._selected = set(found)
        if not found and self._retries == _FOR_EVER:
            self._wants = most, now
            return
        self._wants = None
        targets = b"".join(_target(n, bytes_of(uid)) for n, uid in enumerate(found, 1))
        ms = self.SELECT_MS * len(found) or self.TRY_MS * (self._retries + 1)
        self._send(frame(FROM_CHIP, bytes([0x4B, len(found)]) + targets), now + ms)

    def _send(self, data: bytes, now: float) -> None:
        free_at = max(now, self._out[-1][0]) if self._out else now
        self._out.append((free_at + self._sending_ms(data), data))

    def _sending_ms(self, data: bytes) -> float:
        return len(data) * 10_000 / self.baud


def _target(number: int, uid: bytes) -> bytes:
    if len(uid) == 4 and uid[0] == 0x08:
        # A phone, which adds its ATS.
        return bytes([number, 0, 4, 0x20, 4, *uid, 5, 0x78, 0x80, 0x70, 2])
    return bytes([number, 0, *((4, 8) if len(uid) == 4 else (0x44, 0)), len(uid), *uid])


class Rdm6300Chip:
    """With `once`, an ID-12LA: one frame for each arrival."""

    baud = 9600
    FIRST_MS, REPEAT_MS = 30, 60

    def __init__(self, field: Field, once: bool = False) -> None:
        self._field, self._once = field, once
        self._next_at = 0.0
        self._told: dict[Uid, int] = {}

    def hear(self, data: bytes, now: float) -> None:
        pass

    def say(self, now: float) -> bytes:
        near, said = self._field.tags, b""
        if not near:
            return said
        self._next_at = max(self._next_at, min(near.values()) + self.FIRST_MS, now - 1000)
        while self._next_at <= now:
            self._next_at += self.REPEAT_MS
            heard = [uid for uid in self._field.look() if uid in near and len(bytes_of(uid)) == 5]
            if self._once:
                heard = [uid for uid in heard if self._told.get(uid) != near[uid]]
            for uid in heard[:1]:
                self._told = {u: at for u, at in self._told.items() if u in near} | {uid: near[uid]}
                said += id_frame(uid, self._once)
        return said


def id_frame(uid: Uid, line_ending: bool = False) -> bytes:
    raw = bytes_of(uid)
    digits = bytes([*raw, reduce(xor, raw)]).hex().upper().encode()
    return b"\x02" + digits + b"\r\n" * line_ending + b"\x03"
