"""The state folder's files. A damaged database is set aside, never deleted."""

import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeAlias

from kidgames.core.problem import Problem
from kidgames.core.tags import Tags
from kidgames_firmware.host import atomic, textfile
from kidgames_firmware.store import rows, schema, tagfile

DATABASE = "kidgames.db"
BACKUP = "tags.csv"
OLD_BACKUP = "tags-before.csv"

Connect: TypeAlias = Callable[..., sqlite3.Connection]

# Checking every page of a bigger database would slow the start; a save finds its damage instead.
_CHECKED_WHOLE_UP_TO = 500_000
# Not the file's fault: the disk's, or another program's.
_PASSING = ("BUSY", "LOCKED", "READONLY", "CANTOPEN", "FULL", "IOERR", "PERM", "PROTOCOL", "NOMEM")

log = logging.getLogger(__name__)


class Damaged(Problem):
    def __init__(self, folder: Path, why: object) -> None:
        super().__init__(
            f"{folder / DATABASE} is damaged ({why}). "
            'Start the box ("kidgames run"): it sets the file aside and restores the tags.'
        )
        self.why = why


class Unreachable(Problem):
    def __init__(self, folder: Path, why: object) -> None:
        super().__init__(
            f"Cannot use {folder}: {why}. Check that the disk has room, "
            "and that this user may write there."
        )


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Turns whatever goes wrong into Damaged or Unreachable."""
    try:
        yield
    except (Damaged, Unreachable, Newer):
        raise
    except OSError as error:
        raise Unreachable(folder, error.strerror) from None
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
        raise (Unreachable if name.startswith(_PASSING) else Damaged)(folder, error) from None
    except (Problem, ValueError, TypeError) as error:
        raise Damaged(folder, error) from None


class Newer(Problem):
    def __init__(self, folder: Path, version: int) -> None:
        super().__init__(
            f"{folder / DATABASE} was written by a newer kidgames (format {version}; this one "
            f"knows {len(schema.STEPS)}). Upgrade kidgames. The file has not been touched."
        )


def reading(folder: Path) -> sqlite3.Connection:
    """A connection that cannot change the files, to a database known to be sound and ours."""
    path = folder / DATABASE
    size = path.stat().st_size
    if not size or size % 512:
        raise Damaged(folder, "it is empty or cut short")
    # The header alone, first: even reading through the write-ahead log makes files.
    with suppress(sqlite3.Error), closing(_open(path, "immutable=1")) as db:
        _check_version(folder, db)
    db = _open(path, "mode=ro")
    try:
        if not _readable(db):
            db.close()
            db = _without_an_index_file(path)
        _check_version(folder, db)
        if not schema.version_of(db):
            raise Damaged(folder, "it is not a kidgames database")
        if size <= _CHECKED_WHOLE_UP_TO and db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise Damaged(folder, "it fails SQLite's check")
        return _up_to_date(db)
    except BaseException:
        db.close()
        raise


def writing(folder: Path, connect: Connect = sqlite3.connect) -> sqlite3.Connection:
    path = folder / DATABASE
    if not path.exists():
        _create(folder)
    db = _open(path, "mode=rw", connect)
    try:
        _check_version(folder, db)
        # With the write-ahead log, this is one sync a commit.
        db.execute("PRAGMA synchronous = FULL")
        schema.migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def set_aside(folder: Path) -> None:
    aside = next(path for n in count(1) if not (path := folder / f"damaged-{n}").exists())
    aside.mkdir()
    # The database goes last, so that a power cut here leaves no log without it.
    for path in (folder / f"{DATABASE}{suffix}" for suffix in ("-wal", "-shm", "")):
        if path.exists():
            path.rename(aside / path.name)
    with suppress(OSError):
        (aside / BACKUP).write_bytes((folder / BACKUP).read_bytes())


def backed_up(folder: Path) -> Tags:
    with suppress(Problem):
        return tagfile.read(textfile.read(folder / BACKUP))
    with suppress(OSError), (folder / BACKUP).open(encoding="ascii", errors="replace") as file:
        return tagfile.salvage(file.read(textfile.LARGEST))
    return {}


def back_up(folder: Path, tags: Tags, keep_old: bool) -> None:
    """With `keep_old`, nobody asked for a change, so the backup that differs may be the truth."""
    path, text = folder / BACKUP, tagfile.write(tags)
    try:
        if path.exists() and path.read_bytes() == text.encode():
            return
        if keep_old and path.exists():
            path.replace(folder / OLD_BACKUP)
        atomic.write(path, text.encode())
    except OSError as error:
        log.warning("The tags are saved, but their backup %s is not: %s.", path, error.strerror)


def _create(folder: Path) -> None:
    """Made whole under another name, so that an empty database is always a damaged one."""
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / f"{DATABASE}-wal").exists():
        set_aside(folder)
    draft = folder / f".{DATABASE}.{os.getpid()}"
    try:
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = MEMORY")
            db.execute("PRAGMA synchronous = OFF")
            schema.migrate(db)
            rows.save_tags(db, backed_up(folder))
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA journal_mode = WAL")
        # The service and the person who installed it share the folder's group.
        draft.chmod(0o664)
        if not (folder / DATABASE).exists():
            draft.rename(folder / DATABASE)
    finally:
        draft.unlink(missing_ok=True)


def _open(path: Path, how: str, connect: Connect = sqlite3.connect) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{how}"
    return connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def _without_an_index_file(path: Path) -> sqlite3.Connection:
    """On a full or read-only disk, the log's index cannot be made beside it."""
    write_ahead_log = path.with_name(f"{path.name}-wal")
    if not write_ahead_log.exists() or not write_ahead_log.stat().st_size:
        return _open(path, "immutable=1")
    # A connection that thinks it is alone keeps the index in memory.
    db = _open(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def _readable(db: sqlite3.Connection) -> bool:
    try:
        schema.version_of(db)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise
        return False
    return True


def _check_version(folder: Path, db: sqlite3.Connection) -> None:
    if (version := schema.version_of(db)) > len(schema.STEPS):
        raise Newer(folder, version)


def _up_to_date(db: sqlite3.Connection) -> sqlite3.Connection:
    """An older format is read through a migrated copy in memory."""
    if schema.version_of(db) == len(schema.STEPS):
        return db
    copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    with closing(db):
        db.backup(copy)
    schema.migrate(copy)
    return copy
