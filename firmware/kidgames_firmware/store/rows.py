"""Matches, tags and choices to rows and back."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from kidgames import record
from kidgames.core.match import Match
from kidgames.core.tags import TagChanges, Tags, tag_from, words_of
from kidgames.table.choices import Choices


@dataclass(frozen=True)
class Played:
    """A match in the history."""

    number: int
    # By the box's clock, which may be wrong: nothing depends on it.
    started: str
    match: Match[Any]

    def as_json(self) -> dict[str, object]:
        return {"number": self.number, "started": self.started, **self.match.as_json()}


def kept(db: sqlite3.Connection, key: str, default: Any = None) -> Any:
    row = db.execute("SELECT value FROM kept WHERE key = ?", (key,)).fetchone()
    return json.loads(row[0]) if row else default


def keep(db: sqlite3.Connection, key: str, value: object) -> None:
    db.execute("INSERT OR REPLACE INTO kept VALUES (?, ?)", (key, json.dumps(value)))


def choices(db: sqlite3.Connection) -> Choices:
    stored = kept(db, "choices", {})
    loaded = Choices(**{f.name: stored[f.name] for f in fields(Choices) if f.name in stored})
    return replace(loaded, names=tuple(loaded.names))


def save_choices(db: sqlite3.Connection, choices: Choices) -> None:
    keep(db, "choices", asdict(choices))


def tags(db: sqlite3.Connection) -> Tags:
    rows = db.execute("SELECT uid, kind, value, detail FROM tags")
    return {uid: tag_from(*words) for uid, *words in rows}


def save_tags(db: sqlite3.Connection, changes: TagChanges) -> None:
    for uid, tag in changes.items():
        if tag:
            db.execute("INSERT OR REPLACE INTO tags VALUES (?, ?, ?, ?)", (uid, *words_of(tag)))
        else:
            db.execute("DELETE FROM tags WHERE uid = ?", (uid,))
    keep(db, "tags-revision", kept(db, "tags-revision", 0) + 1)


def played(db: sqlite3.Connection, number: int | None) -> Played | None:
    query = "SELECT seed, started, setup, labels FROM matches WHERE id = ?"
    if number is None or not (row := db.execute(query, (number,)).fetchone()):
        return None
    seed, started, setup, labels = row
    moves = db.execute("SELECT move FROM moves WHERE match = ? ORDER BY number", (number,))
    match = record.read(setup + "\n".join(move for (move,) in moves))
    return Played(number, started, replace(match, seed=seed, labels=json.loads(labels)))


def numbers(db: sqlite3.Connection, most: int, before: int | None) -> Iterator[int]:
    query = "SELECT id FROM matches WHERE id < ? ORDER BY id DESC LIMIT ?"
    return (number for (number,) in db.execute(query, (before or 2**62, most)).fetchall())


def save_match(
    db: sqlite3.Connection, match: Match[Any], saved: Match[Any] | None, today: str
) -> None:
    """Write what differs from `saved`, the version of the current match that is on disk."""
    number = _number(db, match.seed)
    if not number or not saved or saved.seed != match.seed:
        saved = None
    if not number or not saved or (saved.setup, saved.labels) != (match.setup, match.labels):
        row = (record.write_setup(match.setup), json.dumps(match.labels), match.seed)
        if number:
            db.execute("UPDATE matches SET setup = ?, labels = ? WHERE seed = ?", row)
        else:
            insert = "INSERT INTO matches (setup, labels, seed, started) VALUES (?, ?, ?, ?)"
            number = db.execute(insert, (*row, today)).lastrowid
        keep(db, "match", number)
    shared = match.shares(saved) if saved else 0
    db.execute("DELETE FROM moves WHERE match = ? AND number > ?", (number, shared))
    moves = enumerate(match.moves(after=shared), shared + 1)
    db.executemany(
        "INSERT INTO moves VALUES (?, ?, ?)", ((number, n, " ".join(m)) for n, m in moves)
    )


def delete_match(db: sqlite3.Connection, seed: str) -> None:
    number = _number(db, seed)
    db.execute("DELETE FROM moves WHERE match = ?", (number,))
    db.execute("DELETE FROM matches WHERE id = ?", (number,))


def _number(db: sqlite3.Connection, seed: str) -> int | None:
    row = db.execute("SELECT id FROM matches WHERE seed = ?", (seed,)).fetchone()
    return int(row[0]) if row else None
