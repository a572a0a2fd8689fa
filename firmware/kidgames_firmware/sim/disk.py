"""The SD card under SQLite: it can fill up, turn read-only, or stall."""

import sqlite3
from collections.abc import Callable
from typing import Any, Literal


class Disk:
    def __init__(self) -> None:
        self.fault: Literal["FULL", "READONLY", "IOERR", "CORRUPT"] | None = None
        # Called before each commit; a stall is time spent here.
        self.before_commit: Callable[[], None] = lambda: None
        self.before_query: Callable[[], None] = lambda: None
        # Virtual time has no power cuts in mid-write to guard against, and syncing is slow.
        self.syncs = True
        self.commits = 0

    def connect(self, *args: Any, **kwargs: Any) -> sqlite3.Connection:
        db = sqlite3.connect(*args, factory=_Connection, **kwargs)
        db.disk = self
        return db


class _Connection(sqlite3.Connection):
    disk: Disk

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        self.disk.before_query()
        if sql.startswith("PRAGMA synchronous") and not self.disk.syncs:
            sql = "PRAGMA synchronous = OFF"
        return super().execute(sql, parameters)

    def commit(self) -> None:
        self.disk.before_commit()
        if fault := self.disk.fault:
            error = sqlite3.OperationalError(f"simulated disk fault ({fault.lower()})")
            error.sqlite_errorname = f"SQLITE_{fault}"
            raise error
        super().commit()
        self.disk.commits += 1
