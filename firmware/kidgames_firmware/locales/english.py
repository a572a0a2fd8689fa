"""The English, which every other language is translated from.

It is in `en/` and in each game's `words/`. A file there maps ids to text, in which `{name}` stands
for an argument. Text with a plural is a list of its forms, and `{count}` chooses one.
"""

import tomllib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from kidgames_firmware.games import PRESENTATIONS

# What the voice says is kept apart from what is read, because each phrase is a clip too.
PHRASES = "phrases.toml"

Forms: TypeAlias = str | list[str]


def messages() -> dict[str, Forms]:
    return _messages(_game_folders())


def phrases() -> dict[str, str]:
    return _phrases(_game_folders())


def files() -> list[Path]:
    folders = Path(__file__).with_name("en"), *(game / "words" for game in _game_folders())
    return [file for folder in folders for file in sorted(folder.glob("*.toml"))]


def entries(file: Path) -> Iterator[tuple[str, Forms]]:
    """A file's tables only group its lines."""
    for group in tomllib.loads(file.read_text("utf-8")).values():
        yield from group.items()


def _game_folders() -> tuple[Path, ...]:
    return tuple(game.folder for game in PRESENTATIONS.values())


@lru_cache(1)
def _messages(_games: tuple[Path, ...]) -> dict[str, Forms]:
    return {id: forms for file in files() if file.name != PHRASES for id, forms in entries(file)}


@lru_cache(1)
def _phrases(_games: tuple[Path, ...]) -> dict[str, str]:
    spoken = [file for file in files() if file.name == PHRASES]
    return {name: str(text) for file in spoken for name, text in entries(file)}
