"""Changes to files that a power cut cannot leave half done, or undo afterwards.

Linux holds changes in memory for up to half a minute. Syncing a file puts its contents on the
disk, but its name belongs to the folder, which has to be synced as well.
"""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write(path: Path, content: bytes, mode: int | None = None) -> None:
    """Afterwards the file is the new one. After an error or a power cut, it is old or new."""
    with _draft_beside(path) as draft:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            if mode is not None:
                # The boot partition is FAT, which has no modes.
                with suppress(PermissionError):
                    draft.chmod(mode)
            os.fsync(file.fileno())
        draft.replace(path)
    sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """Puts on the disk which files the folder holds, and under what names."""
    if sys.platform == "win32":
        return
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    except OSError as error:
        # Some network drives cannot sync a folder.
        if error.errno != errno.EINVAL:
            raise
    finally:
        os.close(handle)


@contextmanager
def _draft_beside(path: Path) -> Iterator[Path]:
    draft = path.with_name(f".kidgames-{os.urandom(4).hex()}.part")
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
