"""Speaks clips one after another. Whatever goes wrong, the box is only quiet."""

from collections.abc import Callable, Iterable
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames.core.scene import Cue
from kidgames.core.views import Fault
from kidgames_firmware.runtime.task import Report
from kidgames_firmware.sound.aplay import Aplay, Playback
from kidgames_firmware.sound.clips import Clips, Speech
from kidgames_firmware.sound.phrases import phrases
from kidgames_firmware.sound.sounder import Sounder
from kidgames_firmware.sound.volume import share

# How long a player may outlast its clip. A USB speaker can take a second to wake.
HUNG_AFTER_MS = 3000
_SOONEST_LOOK_MS, _LATEST_LOOK_MS = 10, 5000
_HUNG = "The speaker stopped answering. Unplug it and plug it in again, or restart the box."


class Voice(Sounder[str]):
    def __init__(
        self, clips: Clips, player: Callable[[], Playback], cap: int, report: Report
    ) -> None:
        super().__init__(cap)
        self._clips, self._player, self._report = clips, player, report
        self._known = phrases()
        # One at a time, even while it is dying: most speakers cannot be opened twice.
        self._playback: Playback | None = None
        self._gain = 0.0
        self._should_end = 0
        self._stopped = False
        self._faulty = False
        # The last phrase with no clip. The fault stands until it has one, rather than flicker.
        self._lacking: str | None = None

    def _sounds(self, cue: Cue) -> Iterable[str]:
        return (phrase for phrase in cue.phrases if phrase in self._known)

    def _interrupt(self, now: int) -> None:
        self._collect()
        if self._playback and not self._stopped:
            self._playback.stop()
            self._stopped, self._should_end = True, now

    def _advance(self, now: int) -> int | None:
        gain = share(self._cap, self._level)
        if gain < self._gain:
            self._interrupt(now)
        if not gain:
            self._waiting.clear()
        self._collect()
        if self._playback and now >= self._should_end + HUNG_AFTER_MS:
            self._fail(_HUNG)
            self._interrupt(now)
        while self._waiting and not self._playback:
            self._say(self._waiting.popleft(), gain, now)
        return self._next_look(now) if self._playback else None

    def _next_look(self, now: int) -> int:
        """Less and less often, the longer the player is overdue."""
        if now < self._should_end:
            return self._should_end
        return now + min(max((now - self._should_end) // 8, _SOONEST_LOOK_MS), _LATEST_LOOK_MS)

    def _say(self, phrase: str, gain: float, now: int) -> None:
        if not (speech := self._speech(phrase, gain)):
            return
        playback = self._player()
        try:
            playback.start(speech)
        except Problem as problem:
            self._fail(str(problem))
        else:
            self._playback, self._gain, self._stopped = playback, gain, False
            self._should_end = now + speech.ms

    def _speech(self, phrase: str, gain: float) -> Speech | None:
        try:
            return self._clips.speech(phrase, gain)
        except Problem as problem:
            self._lacking = phrase
            self._complain(str(problem))
            return None

    def _collect(self) -> None:
        try:
            if not self._playback or not self._playback.finished():
                return
        except Problem as problem:
            self._fail(str(problem))
        else:
            if not self._stopped:
                self._recover()
        self._playback = None

    def _fail(self, why: str) -> None:
        """The next cue tries the speaker again."""
        self._waiting.clear()
        self._complain(why)

    def _complain(self, why: str) -> None:
        if not self._faulty:
            self._faulty = True
            self._report(Fault.VOICE, why)

    def _recover(self) -> None:
        if self._faulty and (not self._lacking or self._speech(self._lacking, 0)):
            self._faulty, self._lacking = False, None
            self._report(Fault.VOICE, None)

    def _release(self) -> None:
        playback, self._playback = self._playback, None
        if playback:
            playback.close()


def real_voice(state: Path, device: str, cap: int, report: Report) -> Voice:
    return Voice(Clips(state), lambda: Aplay(device), cap, report)
