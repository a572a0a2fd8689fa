"""WAV files as recorders write them. Python 3.11's `wave` refuses extensible and float ones."""

import io
import struct
import wave
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.sound.audio import FLIP_SIGN, FULL_SCALE, Audio, interleaved

_PCM, _FLOAT, _EXTENSIBLE = 1, 3, 0xFFFE
_RATES = range(8000, 192_001)
_MOST_BYTES = 12_000_000
_LONGEST_MS = 20_000
_REMEDY = "Export it again as WAV, 16-bit PCM."


def read(path: Path) -> Audio:
    try:
        with path.open("rb") as file:
            return decode(file.read(_MOST_BYTES + 1))
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}. Check its permissions.") from None
    except Problem as problem:
        raise Problem(f"{path}: {problem}") from None


def decode(data: bytes) -> Audio:
    """Of several channels the loudest is kept: a microphone often fills only one."""
    if data[:4] != b"RIFF" or data[8:12] != b"WAVE":
        raise Problem(f"this is not a WAV file, whatever its name. {_REMEDY}")
    if len(data) > _MOST_BYTES:
        raise Problem("it is over 12 MB. Cut it down to the one phrase.")
    chunks = _chunks(data)
    kind, channels, rate, width = _format(chunks.get(b"fmt ", b""))
    frames = chunks.get(b"data", b"")
    count = len(frames) // (channels * width)
    if not count:
        raise Problem("there is no sound in it. Record it again.")
    if count * 1000 > _LONGEST_MS * rate:
        raise Problem(f"it is over {_LONGEST_MS // 1000} seconds. Cut it down to the one phrase.")
    frames = frames[: count * channels * width]
    if kind == _FLOAT:
        frames, width = _from_float(frames), 2
    tracks = [Audio(rate, _channel(frames, at, channels, width)) for at in range(channels)]
    return max(tracks, key=lambda track: track.peak) if channels > 1 else tracks[0]


def encode(audio: Audio) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, audio.rate, 0, "NONE", ""))
        file.writeframes(audio.samples)
    return buffer.getvalue()


def _chunks(data: bytes) -> dict[bytes, bytes]:
    """A length that runs past the end is forgiven: programs that stream cannot know it."""
    chunks, at = {}, 12
    while at + 8 <= len(data) and not (b"fmt " in chunks and b"data" in chunks):
        name, size = struct.unpack_from("<4sI", data, at)
        if not any(name):
            break
        chunks[name] = data[at + 8 : at + 8 + size]
        at += 8 + size + size % 2
    return chunks


def _format(chunk: bytes) -> tuple[int, int, int, int]:
    if len(chunk) < 16:
        raise Problem(f"its header is damaged. {_REMEDY}")
    kind, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", chunk)
    if kind == _EXTENSIBLE:
        kind = int.from_bytes(chunk[24:26], "little")
    if not ((kind == _PCM and bits in (8, 16, 24, 32)) or (kind == _FLOAT and bits == 32)):
        raise Problem(f"its sound is compressed, or in a rare encoding. {_REMEDY}")
    if rate not in _RATES or not 1 <= channels <= 8:
        raise Problem(f"it claims {channels} channels at {rate} Hz. {_REMEDY}")
    return kind, channels, rate, bits // 8


def _channel(frames: bytes, channel: int, channels: int, width: int) -> bytes:
    top, stride = (channel + 1) * width - 1, channels * width
    high = frames[top::stride]
    if width == 1:
        return interleaved(bytes(len(high)), high.translate(FLIP_SIGN))
    return interleaved(frames[top - 1 :: stride], high)


def _from_float(frames: bytes) -> bytes:
    levels = struct.unpack(f"<{len(frames) // 4}f", frames)
    samples = (int(max(-1.0, min(1.0, level)) * FULL_SCALE) for level in levels)
    return struct.pack(f"<{len(levels)}h", *samples)
