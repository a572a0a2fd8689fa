"""Looking at the stored state without changing it, whether or not the daemon is running."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kidgames.core.match import Match
from kidgames.core.problem import Problem
from kidgames.core.tags import Tags
from kidgames.table.choices import Choices
from kidgames_firmware.store import files, rows
from kidgames_firmware.store.rows import Played


@dataclass(frozen=True)
class Stored:
    choices: Choices = field(default_factory=Choices)
    tags: Tags = field(default_factory=dict)
    match: Match[Any] | None = None
    tags_revision: int = 0


def stored(folder: Path) -> Stored:
    with _snapshot(folder) as db:
        if not db:
            return Stored(tags=files.backed_up(folder))
        played = rows.played(db, rows.kept(db, "match"))
        match = played.match if played else None
        return Stored(rows.choices(db), rows.tags(db), match, rows.kept(db, "tags-revision", 0))


def history(folder: Path, most: int, before: int | None = None) -> list[Played]:
    """The newest matches first, from those numbered below `before`."""
    with _snapshot(folder) as db:
        found = [rows.played(db, number) for number in rows.numbers(db, most, before)] if db else []
        return [played for played in found if played]


def played(folder: Path, number: int) -> Played:
    with _snapshot(folder) as db:
        found = rows.played(db, number) if db and 0 < number < 2**62 else None
    if not found:
        raise Problem(f'There is no game {number}. "kidgames history" lists them.')
    return found


@contextmanager
def _snapshot(folder: Path) -> Iterator[sqlite3.Connection | None]:
    if folder.is_file():
        raise Problem(f"{folder} is a file. The state is a folder: name the one that holds it.")
    with files.explained(folder):
        if not (folder / files.DATABASE).exists():
            yield None
            return
        with closing(files.reading(folder)) as db:
            db.execute("BEGIN")
            yield db
