"""The daemon's saving, off its thread. What cannot be saved now is kept, and saved when it can."""

import sqlite3
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames.core.tags import Tags
from kidgames.core.views import Fault
from kidgames.table.effects import DeleteMatch, Save, SaveChoices, SaveMatch, SaveTags
from kidgames.table.state import Table
from kidgames_firmware.runtime.task import Report, Task
from kidgames_firmware.store import files, reading
from kidgames_firmware.store.writing import Writer

RETRY_MS = 5000


class Saver(Task):
    def __init__(
        self, folder: Path, report: Report, connect: files.Connect = sqlite3.connect
    ) -> None:
        self._folder, self._report = folder, report
        self._damaged = self._afresh = False
        try:
            self.stored = reading.stored(folder)
        except files.Damaged as damage:
            self._found(damage)
            self.stored = reading.Stored(tags=files.backed_up(folder))
        self._writer = Writer(folder, self.stored.match, connect)
        self._revision = self.stored.tags_revision
        self._jobs: deque[tuple[Sequence[Save], Table, Callable[[], None]]] = deque()
        # Only the newest version of each thing, so a night on a full disk takes no memory.
        self._unsaved: dict[object, Save] = {}
        self._table: Table | None = None
        self._opened = False
        self._retry_at: int | None = None
        self._lookers: deque[Callable[[], None]] = deque()
        # The tags on disk, or None while it is behind. Replaced whole, so any thread may read it.
        self.tags: Tags | None = self.stored.tags
        # Whether everything handed to `save` so far is on disk. Any thread may read it.
        self.all_on_disk = True

    def save(self, saves: Sequence[Save], table: Table, done: Callable[[], None]) -> None:
        """`done` is called once they are on disk, or once it is known that they cannot be."""
        self._jobs.append((saves, table, done))
        self.wake()

    def look_for_tags(self, done: Callable[[], None]) -> None:
        """Brings `tags` up to date with any import at the command line, then calls `done`."""
        self._lookers.append(done)
        self.wake()

    @property
    def is_looking(self) -> bool:
        return bool(self._lookers)

    def step(self, now: int) -> int | None:
        savers = []
        while self._jobs:
            saves, self._table, done = self._jobs.popleft()
            savers.append(done)
            for save in saves:
                self._note(save)
        lookers = len(self._lookers)
        try:
            if savers or self._retry_at is None or now >= self._retry_at:
                self._retry_at = None if self._flush() else now + RETRY_MS
            self._read_tags()
        finally:
            self.all_on_disk = not self._unsaved
            if self._unsaved:
                self.tags = None
            for done in savers:
                done()
            for _ in range(lookers):
                self._lookers.popleft()()
        return self._retry_at

    def _read_tags(self) -> None:
        if self._unsaved:
            return
        with suppress(Problem):
            if news := self._writer.tags_since(self._revision):
                self.tags, self._revision = news

    def close(self) -> None:
        self._retry_at = None
        self.step(0)
        self._writer.close()

    def _note(self, save: Save) -> None:
        key: object = type(save)
        if isinstance(save, SaveMatch | DeleteMatch):
            key = save.match.seed if isinstance(save, SaveMatch) else save.seed
        earlier = self._unsaved.pop(key, None)
        if isinstance(save, SaveTags) and isinstance(earlier, SaveTags):
            save = SaveTags({**earlier.changes, **save.changes})
        self._unsaved[key] = save

    def _flush(self) -> bool:
        try:
            try:
                self._write()
            except files.Damaged as damage:
                # A card that damages each new database too must not be filled with them.
                if self._afresh:
                    raise
                self._found(damage)
                self._write()
        except Problem as problem:
            self._report(Fault.SAVING, f"Play goes on unsaved. {problem}")
            return False
        self._report(Fault.SAVING, None)
        return True

    def _write(self) -> None:
        if self._damaged:
            self._start_afresh()
        if self._unsaved or not self._opened:
            # The first save also brings the backup up to date, in case a power cut came between.
            self._writer.save(self._unsaved.values(), back_up=not self._opened)
        self._unsaved.clear()
        self._opened, self._afresh = True, False

    def _found(self, damage: files.Damaged) -> None:
        self._damaged = True
        self._report(
            Fault.DAMAGED,
            f"The saved games are damaged ({damage.why}). They are set aside under {self._folder}, "
            "and the tags are restored. If it happens again, replace the SD card.",
        )

    def _start_afresh(self) -> None:
        with files.explained(self._folder):
            # Moved before it is closed, or closing would fold the log into it.
            files.set_aside(self._folder)
        self._writer.close()
        self._damaged, self._afresh, self._opened, self._revision = False, True, False, 0
        if table := self._table:
            self._note(SaveTags(table.tags))
            self._note(SaveChoices(table.choices))
            if table.match:
                self._note(SaveMatch(table.match))
