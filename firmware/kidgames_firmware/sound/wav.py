"""The one kind of file that the box plays as it is: WAV, mono, 16-bit, at the stream's rate."""

import io
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.sound.audio import RATE, Audio

LONGEST_S = 20


def encode(audio: Audio) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, audio.rate, 0, "NONE", ""))
        file.writeframes(audio.pcm)
    return buffer.getvalue()


def read(path: Path) -> Audio:
    with _opened(path) as file:
        return Audio(RATE, file.readframes(file.getnframes()))


def length_ms(path: Path) -> int:
    """From the header alone."""
    with _opened(path) as file:
        return file.getnframes() * 1000 // RATE


@contextmanager
def _opened(path: Path) -> Iterator[wave.Wave_read]:
    try:
        with wave.open(str(path)) as file:
            kind = (file.getnchannels(), file.getsampwidth(), file.getframerate())
            frames = file.getnframes()
            if kind != (1, 2, RATE) or not 0 < frames <= LONGEST_S * RATE:
                raise wave.Error("it is of another kind")
            if 2 * frames > path.stat().st_size:
                raise wave.Error("it is cut short")
            yield file
    # `wave` raises RuntimeError when a damaged length points outside the file.
    except (OSError, EOFError, RuntimeError, wave.Error) as error:
        raise Problem(f"{path} cannot be played as it is: {error}.") from None
