"""One run of ALSA's aplay, which is never waited for while the game is on."""

import contextlib
import os
import subprocess
import tempfile
from typing import IO, Protocol

from kidgames.core.problem import Problem
from kidgames_firmware.sound.clips import Speech

# aplay fills its last period with silence, so its usual half-second buffer drags out counting.
_BUFFER_US = 200_000
_LAST_WAIT_S = 0.5


class Playback(Protocol):
    def start(self, speech: Speech) -> None:
        """May raise Problem."""

    def finished(self) -> bool:
        """Raises Problem if it ended badly, unless it was stopped."""

    def stop(self) -> None:
        """Silence, without waiting. It is gone once `finished` says so."""

    def close(self) -> None:
        """Stop, and wait a moment to leave nothing behind."""


class Aplay:
    _process: subprocess.Popen[bytes]
    _errors: IO[bytes]

    def __init__(self, device: str) -> None:
        self._device = device
        self._stopped = False

    def start(self, speech: Speech) -> None:
        command = ["aplay", "--quiet", f"--device={self._device}", f"--buffer-time={_BUFFER_US}"]
        try:
            with _scratch() as clip, contextlib.ExitStack() as unless_started:
                self._errors = unless_started.enter_context(_scratch())
                clip.write(speech.wav or b"")
                clip.seek(0)
                self._process = subprocess.Popen(
                    command, stdin=clip, stdout=subprocess.DEVNULL, stderr=self._errors
                )
                unless_started.pop_all()
        except (OSError, ValueError) as error:
            raise Problem(
                f'Cannot run aplay ({error}). Install it with "sudo apt install alsa-utils".'
            ) from None

    def finished(self) -> bool:
        if self._process.poll() is None:
            return False
        with self._errors:
            if self._process.returncode and not self._stopped:
                raise Problem(no_speaker(self._device, self._complaint()))
        return True

    def stop(self) -> None:
        self._stopped = True
        self._process.kill()

    def close(self) -> None:
        self.stop()
        with self._errors, contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_LAST_WAIT_S)

    def _complaint(self) -> str:
        self._errors.seek(0)
        lines = self._errors.read(8192).decode(errors="replace").strip().splitlines()
        return lines[-1] if lines else f"aplay ended with status {self._process.returncode}"


def no_speaker(device: str, cause: str) -> str:
    return (
        f'Cannot play on the speaker "{device}" ({cause}). Plug it in, or under [sound] set'
        ' device to a name from "aplay -L", or voice = false.'
    )


def _scratch() -> IO[bytes]:
    """Not a pipe, which a hung player would fill; and in memory, since the card may be full."""
    if in_memory := getattr(os, "memfd_create", None):
        return os.fdopen(in_memory("voice"), "w+b")
    return tempfile.TemporaryFile()
