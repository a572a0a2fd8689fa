"""One daemon to a state folder. The lock dies with its process, and needs no write to the disk."""

import errno
import os
import sys
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.host import atomic


class InUse(Problem):
    pass


class Lock:
    def __init__(self, folder: Path) -> None:
        self._handle: int | None = None
        try:
            atomic.make_folder(folder)
            self._handle = _open(folder)
        except OSError as error:
            # The box plays on a full, read-only or failing disk, unsaved.
            if error.errno in (errno.EROFS, errno.ENOSPC, errno.EIO):
                return
            raise Problem(
                f"Cannot keep state in {folder}: {error.strerror}. Choose a folder with --state."
            ) from None
        try:
            _lock(self._handle)
        except OSError:
            self.close()
            raise InUse(
                f"Another kidgames is already running on {folder}. Stop it first "
                '("sudo systemctl stop kidgames"), or choose another folder with --state.'
            ) from None

    def close(self) -> None:
        if self._handle is not None:
            os.close(self._handle)
        self._handle = None


if sys.platform == "win32":
    import msvcrt

    def _open(folder: Path) -> int:
        return os.open(folder / "lock", os.O_CREAT | os.O_RDWR)

    def _lock(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
