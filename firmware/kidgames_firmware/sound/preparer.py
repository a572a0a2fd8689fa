"""Has clips made by another process, which keeps the decoder and the engines out of the game's."""

import contextlib
import json
import subprocess
import sys
from typing import Protocol

from kidgames_firmware.sound.clips import Clips


class Preparer(Protocol):
    def start(self, clips: Clips) -> None: ...

    def busy(self) -> bool: ...

    def close(self) -> None:
        """Stops the work in hand. It can be started again."""


class BackgroundPreparer:
    """What it says of a bad file goes to the box's own log."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, clips: Clips) -> None:
        self._process = subprocess.Popen(command("chores", clips), stdin=subprocess.PIPE)
        assert self._process.stdin
        # Not on the command line, which every user of this computer can read.
        with contextlib.suppress(BrokenPipeError), self._process.stdin as pipe:
            pipe.write(json.dumps(clips.names).encode())

    def busy(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()


def command(module: str, clips: Clips) -> list[str]:
    program = f"kidgames_firmware.sound.{module}"
    return [sys.executable, "-P", "-m", program, str(clips.state), clips.language.code]
