"""The PN532's frames: `00 00 FF LEN LCS TFI data DCS 00`. Each checksum brings its sum to zero."""

from kidgames.core.tags import Uid, uid_of

TO_CHIP, FROM_CHIP = 0xD4, 0xD5
ACK = bytes.fromhex("0000FF00FF00")

_START = b"\x00\xff"
_LONGEST = 280
_SPEAKS_ISO_14443_4 = 0x20


def frame(direction: int, data: bytes) -> bytes:
    body = bytes([direction]) + data
    return bytes([0, 0, 0xFF, len(body), -len(body) & 0xFF, *body, -sum(body) & 0xFF, 0])


class Frames:
    """Finds good frames in a stream, however it is split, joined or littered."""

    def __init__(self, direction: int) -> None:
        self._direction = direction
        self.buffer = b""

    def feed(self, data: bytes) -> list[bytes]:
        """The data of each complete frame. ACKs say nothing that the reply does not."""
        buffer = self.buffer + data
        found = []
        used = at = 0
        # A start that leads nowhere is passed over, so a frame cut short cannot hide the next.
        while (at := buffer.find(_START, at)) >= 0:
            at += len(_START)
            begin, end = _extent(buffer, at)
            body = buffer[begin : end + 1]
            if begin < end < len(buffer) and body[0] == self._direction and not sum(body) & 0xFF:
                found.append(body[1:-1])
                used = at = end + 1
        self.buffer = buffer[used:][-_LONGEST:]
        return found


def _extent(buffer: bytes, at: int) -> tuple[int, int]:
    """Where the body begins and ends, going by the length at `at`; zeros if that is bad."""
    head = buffer[at : at + 5]
    if len(head) == 5 and head[:2] == b"\xff\xff" and not sum(head[2:]) & 0xFF:
        return at + 5, at + 5 + min(int.from_bytes(head[2:4]), _LONGEST)
    if len(head) >= 2 and not (head[0] + head[1]) & 0xFF:
        return at + 2, at + 2 + head[0]
    return 0, 0


def listed(reply: bytes) -> list[Uid] | None:
    """The UIDs in InListPassiveTarget's reply, after its code; None if it makes no sense."""
    if not reply or reply[0] > 2:
        return None
    uids = []
    rest = reply[1:]
    for _ in range(reply[0]):
        # Tg, ATQA (2), SAK, the UID's length, the UID; then for some an ATS, its length first.
        if len(rest) < 5 or rest[4] not in (4, 7, 10) or len(rest) < 5 + rest[4]:
            return None
        sak = rest[3]
        end = 5 + rest[4]
        uids.append(uid_of(rest[5:end]))
        rest = rest[end:]
        if sak & _SPEAKS_ISO_14443_4 and rest:
            rest = rest[rest[0] :]
    return uids
