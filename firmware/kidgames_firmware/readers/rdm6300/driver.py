"""125 kHz readers, which only talk: `02`, ten hex digits, two for their XOR, `03`.

The RDM6300 repeats that while a tag is near. An ID-xxLA adds CR LF, and may say it only once.
"""

import re
from functools import reduce
from operator import xor

import serial

from kidgames.core.tags import Uid, uid_of
from kidgames_firmware.readers.driver import RELAXED_MS, Reader

_FRAME = re.compile(rb"\x02([0-9A-Fa-f]{12})(\r\n)?\x03")
_LONGEST = 16
# Noise can pass the checksum, so an RDM6300 is believed only when it repeats itself this soon.
_REPEAT_WITHIN_MS = 300


class Ids:
    """Finds good frames in a stream, however it is split, joined or littered."""

    def __init__(self) -> None:
        self.buffer = b""

    def feed(self, data: bytes) -> list[tuple[Uid, bool]]:
        """Each ID, and whether its reader is the kind that repeats."""
        buffer, found, used = self.buffer + data, [], 0
        for frame in _FRAME.finditer(buffer):
            raw, used = bytes.fromhex(frame[1].decode()), frame.end()
            # All zeros always passes the checksum.
            if any(raw) and not reduce(xor, raw):
                found.append((uid_of(raw[:5]), not frame[2]))
        self.buffer = buffer[used:][-_LONGEST:]
        return found


class Rdm6300(Reader):
    baud = 9600

    def _begin(self, now: int) -> None:
        self._ids = Ids()
        self._heard_at: dict[Uid, int] = {}

    def _listen(self, port: serial.SerialBase, now: int) -> int:
        heard = self._heard_at.items()
        self._heard_at = {uid: at for uid, at in heard if now - at <= _REPEAT_WITHIN_MS}
        repeated = []
        for uid, repeats in self._ids.feed(port.read(4096)):
            if not repeats:
                self._looked([uid], now, sure=False)
            elif uid in self._heard_at or self._presence.holds(uid):
                repeated.append(uid)
            self._heard_at[uid] = now
        self._looked(repeated, now)
        # Any slower, and a resting tag could first be believed after the settling time.
        return now + min(self._pause_ms, RELAXED_MS)
