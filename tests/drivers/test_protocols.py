"""The two serial protocols, against bytes that others captured from real readers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kidgames.table.events import Tap
from kidgames_firmware.readers.pn532.driver import Pn532
from kidgames_firmware.readers.pn532.frames import FROM_CHIP, Frames, frame, listed
from kidgames_firmware.readers.rdm6300.chip import rdm6300_frame
from kidgames_firmware.readers.rdm6300.driver import IdFrames, Rdm6300

hexed = bytes.fromhex
ACK = hexed("00 00 FF 00 FF 00")
NO_TAG = hexed("00 00 FF 03 FD D5 4B 00 E0 00")
CARD = hexed("00 00 FF 0C F4 D5 4B 01 01 00 04 08 04 9E B3 6E 66 A9 00")
STICKER = hexed("00 00 FF 0F F1 D5 4B 01 01 00 44 00 07 04 7B CB 51 96 22 80 C0 00")
SET_UP = {
    hexed("00 00 FF 03 FD D4 14 01 17 00"): hexed("00 00 FF 02 FE D5 15 16 00"),
    hexed("00 00 FF 06 FA D4 32 05 FF 01 02 F3 00"): hexed("00 00 FF 02 FE D5 33 F8 00"),
    hexed("00 00 FF 04 FC D4 32 01 00 F9 00"): hexed("00 00 FF 02 FE D5 33 F8 00"),
}
KEY_FOB = hexed("02 36 46 30 30 37 42 33 39 37 32 35 46 03")


class Tape:
    """A port that answers from recordings."""

    def __init__(self, looks):
        self.looks, self.waiting = looks, b""

    def write(self, data):
        if data in SET_UP:
            self.waiting += ACK + SET_UP[data]
        elif data[5:7] == b"\xd4\x4a":
            self.waiting += ACK + (self.looks.pop(0) if self.looks else NO_TAG)

    def close(self):
        pass

    def read(self, _size):
        data, self.waiting = self.waiting, b""
        return data


def run(kind, port, ms=3000):
    taps, troubles, now = [], [], 0
    reader = kind(lambda _baud: port, 500, taps.append, lambda _fault, why: troubles.append(why))
    while now < ms:
        now = reader.step(now)
    return taps, troubles


def test_the_pn532_driver_reads_captured_frames():
    taps, troubles = run(Pn532, Tape([*[NO_TAG] * 30, CARD, NO_TAG, STICKER]))
    assert (taps, troubles) == ([Tap("9E:B3:6E:66"), Tap("04:7B:CB:51:96:22:80")], [None])


def test_a_captured_ack_at_the_wrong_baud_rate_is_reported_as_such():
    port = Tape([])
    port.read = lambda _size: hexed("98 80 98 80 1E 66")
    taps, troubles = run(Pn532, port)
    assert taps == []
    assert "115200" in troubles[0]


def test_the_rdm6300_driver_reads_a_captured_frame():
    port, reads = Tape([]), [*[b""] * 30, KEY_FOB, KEY_FOB]
    port.read = lambda _size: reads.pop(0) if reads else b""
    assert run(Rdm6300, port)[0] == [Tap("6F:00:7B:39:72")]
    assert rdm6300_frame("6F:00:7B:39:72") == KEY_FOB


def test_a_board_that_sends_its_checksum_as_one_raw_byte():
    frame = hexed("02 32 42 30 30 36 34 44 31 35 37 C9 03")
    port, reads = Tape([]), [*[b""] * 30, frame, frame]
    port.read = lambda _size: reads.pop(0) if reads else b""
    assert run(Rdm6300, port)[0] == [Tap("2B:00:64:D1:57")]


def test_an_extended_frame_and_a_phones_ats():
    body = hexed("D5 4B 02  01 0004 20 04 08112233 05 78807002  02 0004 08 04 9EB36E66")
    extended = hexed("00 00 FF FF FF 00") + bytes([len(body), -len(body) & 255])
    (reply,) = Frames(FROM_CHIP).feed(extended + body + bytes([-sum(body) & 255, 0]))
    assert listed(reply[1:]) == ["08:11:22:33", "9E:B3:6E:66"]


def test_ack_nack_and_error_frames_are_no_replies():
    assert Frames(FROM_CHIP).feed(ACK + hexed("0000FFFF0000 0000FF01FF7F8100")) == []


@pytest.mark.parametrize(
    ("decoder", "good"),
    [(lambda: Frames(FROM_CHIP), STICKER), (IdFrames, KEY_FOB)],
    ids=["pn", "rdm"],
)
class TestAnyBytes:
    @given(
        st.lists(st.binary(max_size=600) | st.sampled_from([CARD[:9], b"\0\xff" * 200])), st.data()
    )
    def test_leave_a_small_buffer_and_the_next_frame_readable(self, decoder, good, noise, data):
        stream, cut = decoder(), data.draw(st.integers(0, len(good) - 2))
        for chunk in noise:
            stream.feed(chunk)
            assert len(stream.buffer) <= 280
        found = stream.feed(good[:cut]) + stream.feed(good[cut:] + good)
        assert found[-2:] == decoder().feed(good) * 2

    def test_no_single_flipped_bit_makes_another_tag(self, decoder, good):
        right = decoder().feed(good)
        for bit in range(len(good) * 8):
            flipped = (int.from_bytes(good) ^ 1 << bit).to_bytes(len(good))
            assert decoder().feed(flipped) in ([], right)


@given(st.binary(max_size=40))
def test_any_well_framed_reply_gives_whole_uids_or_nothing(reply):
    taps, _ = run(Pn532, Tape([*[NO_TAG] * 30, frame(FROM_CHIP, b"\x4b" + reply)]), ms=1000)
    assert all(tap.uid.count(":") in (3, 6, 9) for tap in taps)
