"""A speaker under the real voice driver. It plays nothing, and remembers what it was sent."""

from __future__ import annotations

import itertools
from collections import deque
from dataclasses import dataclass
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.drivers.voice import Voice
from kidgames_firmware.runtime.task import Clock, Report
from kidgames_firmware.sound.aplay import no_speaker
from kidgames_firmware.sound.clips import Clips, Speech
from kidgames_firmware.sound.phrases import phrases

_REMEMBERED = 64
# About the pace of the rendered clips.
_MS_A_PHRASE, _MS_A_LETTER = 250, 55


@dataclass(slots=True)
class Said:
    # Counts up from 1.
    number: int
    at: int
    phrase: str
    caption: str
    # With the gain already applied. None when there is no clip: speak the caption at `gain`.
    wav: bytes | None
    gain: float
    ms: int
    # When it was cut off, if it was.
    cut_at: int | None = None


class Speaker:
    def __init__(self, clock: Clock, state: Path) -> None:
        self.clock = clock
        # From another thread, copy it before looking: `list(speaker.said)`.
        self.said: deque[Said] = deque(maxlen=_REMEMBERED)
        self.missing = False
        self.hangs = False
        self._clips = _ClipsOrCaptions(state)
        self._numbers = itertools.count(1)

    def voice(self, cap: int, report: Report) -> Voice:
        return Voice(self._clips, lambda: _Playback(self), cap, report)

    def say(self, speech: Speech) -> Said:
        number, caption = next(self._numbers), phrases()[speech.phrase]
        said = Said(
            number, self.clock(), speech.phrase, caption, speech.wav, speech.gain, speech.ms
        )
        self.said.append(said)
        return said


class _ClipsOrCaptions(Clips):
    def speech(self, phrase: str, gain: float) -> Speech:
        try:
            return super().speech(phrase, gain)
        except Problem:
            return Speech(phrase, _MS_A_PHRASE + _MS_A_LETTER * len(phrases()[phrase]), gain, None)


class _Playback:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        # Stays None in a player that hangs.
        self._said: Said | None = None
        self._stopped = False

    def start(self, speech: Speech) -> None:
        if self._speaker.missing:
            raise Problem(no_speaker("simulated", "it is unplugged"))
        if not self._speaker.hangs:
            self._said = self._speaker.say(speech)

    def finished(self) -> bool:
        said = self._said
        return self._stopped or (said is not None and self._speaker.clock() >= said.at + said.ms)

    def stop(self) -> None:
        if self._said and not self.finished():
            self._said.cut_at = self._speaker.clock()
        self._stopped = True

    def close(self) -> None:
        self.stop()
