"""Has new recordings prepared by another process, which keeps the decoder out of the game's."""

import subprocess
import sys
from pathlib import Path
from typing import Protocol


class Preparer(Protocol):
    def start(self) -> None: ...

    def busy(self) -> bool: ...

    def close(self) -> None: ...


class BackgroundPreparer:
    """What it says of a bad file goes to the box's own log."""

    def __init__(self, state: Path) -> None:
        self._command = [sys.executable, "-P", "-m", "kidgames_firmware.sound.prepare", str(state)]
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        self._process = subprocess.Popen(self._command, stdin=subprocess.DEVNULL)

    def busy(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
