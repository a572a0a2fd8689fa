"""Mono 16-bit sound. Nothing here loops over samples in Python: a Pi Zero would lag."""

from __future__ import annotations

import sys
from array import array
from dataclasses import dataclass

FULL_SCALE = 32767
# Between signed and unsigned samples, in the most significant byte.
FLIP_SIGN = bytes(byte ^ 0x80 for byte in range(256))

_SLICE_MS = 10
# Soft first and last sounds, like those of "four" and "eight", lie outside the loud part.
_BEFORE_MS, _AFTER_MS = 50, 70
_SILENT_BELOW_PEAK = 30
# More would turn a faint recording into hiss.
_MOST_BOOST = 16


@dataclass(frozen=True)
class Audio:
    rate: int
    # Little-endian, as in a WAV file.
    pcm: bytes

    @property
    def ms(self) -> int:
        return len(self.pcm) * 500 // self.rate

    @property
    def samples(self) -> array[int]:
        samples = array("h", self.pcm)
        if sys.byteorder == "big":
            samples.byteswap()
        return samples

    @property
    def peak(self) -> int:
        return _peak(self.samples)

    def scaled(self, gain: float) -> Audio:
        """Every sample times `gain`, rounded down to 256ths. The result must fit in 16 bits."""
        # Each sample gets three bytes of one huge integer, so one multiplication does them all.
        count, times = len(self.pcm) // 2, int(gain * 256)
        lanes = bytearray(3 * count)
        lanes[0::3], lanes[1::3] = self.pcm[0::2], self.pcm[1::2].translate(FLIP_SIGN)
        recentre = int.from_bytes(b"\1\0\0" * count, "little") * (0x8000 * (256 - times))
        product = (int.from_bytes(lanes, "little") * times + recentre).to_bytes(3 * count, "little")
        return Audio(self.rate, interleaved(product[1::3], product[2::3].translate(FLIP_SIGN)))

    def tidied(self) -> Audio:
        """Without the silence at either end, and as loud as every other clip."""
        samples, size = self.samples, self.rate * _SLICE_MS // 1000
        peaks = [_peak(samples[at : at + size]) for at in range(0, len(samples), size)]
        peak = max(peaks, default=0)
        if not peak:
            return Audio(self.rate, b"")
        loud = [at for at, level in enumerate(peaks) if level * _SILENT_BELOW_PEAK > peak]
        first = max(loud[0] - _BEFORE_MS // _SLICE_MS, 0)
        end = loud[-1] + 1 + _AFTER_MS // _SLICE_MS
        trimmed = Audio(self.rate, self.pcm[2 * size * first : 2 * size * end])
        return trimmed.scaled(min(FULL_SCALE / peak, _MOST_BOOST))


def interleaved(low: bytes, high: bytes) -> bytes:
    pcm = bytearray(2 * len(high))
    pcm[0::2], pcm[1::2] = low, high
    return bytes(pcm)


def _peak(samples: array[int]) -> int:
    return max(max(samples), -min(samples)) if samples else 0
