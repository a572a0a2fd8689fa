"""Finds the sound for a phrase: the family's own recording, or else the rendered clip."""

import logging
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.sound import wav
from kidgames_firmware.sound.audio import Audio

RECORDINGS = "recordings"
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Speech:
    """One phrase, ready for the speaker."""

    phrase: str
    ms: int
    gain: float
    # With the gain applied. Only the simulator can speak without one.
    wav: bytes | None


class Clips:
    """Looks at the folders each time, so that a new clip is used with no restart."""

    def __init__(self, state: Path) -> None:
        self.rendered = state / "voice"
        self.recordings = state / RECORDINGS

    def speech(self, phrase: str, gain: float) -> Speech:
        audio = self._recording(phrase) or self._rendered(phrase)
        return Speech(phrase, audio.ms, gain, wav.encode(audio.scaled(gain)))

    def _recording(self, phrase: str) -> Audio | None:
        path = self.recordings / f"{phrase}.wav"
        try:
            stat = path.stat()
        except OSError:
            return None
        return _remembered(path, (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size))

    def _rendered(self, phrase: str) -> Audio:
        try:
            return wav.read(self.rendered / f"{phrase}.wav")
        except Problem:
            raise Problem(
                f'The voice has no usable clip for "{phrase}" in {self.rendered}. Run "kidgames'
                ' voice", or set voice = false under [sound] if there is no speaker.'
            ) from None


def recording(path: Path) -> Audio:
    audio = wav.read(path).tidied()
    if not audio.pcm:
        raise Problem(f"{path}: it is silent. Check the microphone, and record it again.")
    return audio


@lru_cache(maxsize=64)
def _remembered(path: Path, version: object) -> Audio | None:
    """Tidying is slow, and a bad file is worth only one line in the log."""
    try:
        return recording(path)
    except Problem as problem:
        _log.warning("%s", problem)
        return None
