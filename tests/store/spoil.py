"""Ways to damage a state folder."""

import json
import sqlite3
from contextlib import closing

from kidgames_firmware.store import files

PAGE = 4096


def edit(state, sql, *values):
    with closing(sqlite3.connect(state / files.DATABASE, isolation_level=None)) as db:
        return db.execute(sql, values).fetchall()


def store_choice(state, name, value):
    [(stored,)] = edit(state, "SELECT value FROM kept WHERE key = 'choices'")
    changed = json.dumps(json.loads(stored) | {name: value})
    edit(state, "UPDATE kept SET value = ? WHERE key = 'choices'", changed)


def zero_a_page(state, table):
    """That table's first page. The write-ahead log is left as it is."""
    path = state / files.DATABASE
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        [(number,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    zero_page(state, number)


def zero_page(state, number):
    with (state / files.DATABASE).open("rb+") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))


def add_games(state, more):
    """Copies of game 1."""
    with closing(sqlite3.connect(state / files.DATABASE)) as db, db:
        for copy in range(more):
            number = db.execute(
                "INSERT INTO matches (seed, started, setup, labels) "
                "SELECT ?, started, setup, labels FROM matches WHERE id = 1",
                (f"copy {copy}",),
            ).lastrowid
            db.execute(
                "INSERT INTO moves SELECT ?, number, move FROM moves WHERE match = 1", (number,)
            )
        db.execute("UPDATE kept SET value = ? WHERE key = 'match'", (number,))
