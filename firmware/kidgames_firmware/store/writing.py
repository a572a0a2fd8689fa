"""Changing the stored state. Each call is one transaction: all of it is on disk, or none."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from kidgames.core.match import Match
from kidgames.core.tags import Tags
from kidgames.table.effects import DeleteMatch, Save, SaveChoices, SaveMatch, SaveTags
from kidgames_firmware.store import files, rows


class Writer:
    def __init__(
        self,
        folder: Path,
        saved: Match[Any] | None = None,
        connect: files.Connect = sqlite3.connect,
    ) -> None:
        self.folder, self._saved, self._connect = folder, saved, connect
        self._db: sqlite3.Connection | None = None
        self._file = 0

    def save(self, saves: Iterable[Save], back_up: bool = False) -> None:
        """Raises Damaged or Unreachable. A change of tags always refreshes their backup."""
        saves = list(saves)
        try:
            with files.explained(self.folder):
                db, was = self._opened(), self._saved
                db.execute("BEGIN IMMEDIATE")
                for save in saves:
                    self._write(db, save)
                db.commit()
                retagged = any(isinstance(save, SaveTags) for save in saves)
                if retagged or (was and was.seed) != (self._saved and self._saved.seed):
                    # SQLite drops a damaged log without a word, so keep only this game in it.
                    with suppress(sqlite3.OperationalError):
                        db.execute("PRAGMA wal_checkpoint(PASSIVE)")
                if retagged or back_up:
                    files.back_up(self.folder, rows.tags(db), keep_old=not retagged)
        except files.Damaged:
            # Left open: closing would fold the log into the file before it is set aside.
            self._saved = None
            if self._db:
                with suppress(sqlite3.Error):
                    self._db.rollback()
            raise
        except BaseException:
            # What is on disk is now unknown, so the next save writes its match whole. It also
            # opens the file again: one opened on a read-only disk would stay read-only.
            self._saved = None
            self.close()
            raise

    def tags_since(self, revision: int) -> tuple[Tags, int] | None:
        """The tags and their revision, if they have changed."""
        with files.explained(self.folder):
            if not self._db or (newest := rows.kept(self._db, "tags-revision", 0)) == revision:
                return None
            return rows.tags(self._db), newest

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _opened(self) -> sqlite3.Connection:
        path = self.folder / files.DATABASE
        if not self._db:
            self._db = files.writing(self.folder, self._connect)
            self._file = path.stat().st_ino
        elif not path.exists() or path.stat().st_ino != self._file:
            raise files.Damaged(self.folder, "it was removed while in use")
        return self._db

    def _write(self, db: sqlite3.Connection, save: Save) -> None:
        match save:
            case SaveMatch(match):
                today = datetime.now(UTC).isoformat(timespec="seconds")
                rows.save_match(db, match, self._saved, today)
                self._saved = match
            case DeleteMatch(seed):
                rows.delete_match(db, seed)
            case SaveTags(changes):
                rows.save_tags(db, changes)
            case SaveChoices(choices):
                rows.save_choices(db, choices)
