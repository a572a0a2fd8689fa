"""The words for every message and spoken phrase.

English is in `en/` and in each game's `words/`. A file there maps ids to text, in which `{name}`
stands for an argument. Text with a plural is a list of its forms, and `{count}` chooses one.
"""

import tomllib
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from kidgames.core.messages import Message, Text
from kidgames.core.players import Player
from kidgames_firmware.games import PRESENTATIONS

# What the voice says is kept apart from what is read, because each phrase is a clip too.
PHRASES = "phrases.toml"

_Forms: TypeAlias = str | list[str]


def say(text: Text, /, **arguments: object) -> str:
    """A message in words; a plain string is left as it is."""
    if isinstance(text, str):
        return text
    return words(text.id, **dict(text.arguments), **arguments)


def words(id: str, /, **arguments: object) -> str:
    forms = _messages(_folders())[id]
    if isinstance(forms, list):
        forms = forms[plural_form(arguments["count"])]
    return forms.format_map({name: _worded(value) for name, value in arguments.items()})


def language() -> str:
    """Its code, as a browser wants it."""
    return "en"


def plural_form(count: object) -> int:
    """Which of a message's forms goes with this count."""
    return 0 if count == 1 else 1


def name_of(player: Player) -> str:
    if player.is_box:
        return words("the-box")
    return player.name or words(f"shape-{player.shape}")


def capitalised(text: str) -> str:
    """Not `str.capitalize`, which would change the rest of a child's name."""
    return text[:1].upper() + text[1:]


def messages() -> Mapping[str, _Forms]:
    return _messages(_folders())


def phrases() -> dict[str, str]:
    """Each spoken phrase's name, and its words."""
    return _phrases(_folders())


def _worded(value: object) -> str:
    match value:
        case Message():
            return say(value)
        case Player():
            return name_of(value)
        case tuple():
            return " ".join(" ".join(map(_worded, value)).split())
    return str(value)


def _folders() -> tuple[Path, ...]:
    return _folders_of(*(game.folder for game in PRESENTATIONS.values()))


@lru_cache(1)
def _folders_of(*games: Path) -> tuple[Path, ...]:
    return Path(__file__).with_name("en"), *(game / "words" for game in games)


@lru_cache(1)
def _messages(folders: tuple[Path, ...]) -> dict[str, _Forms]:
    files = [file for folder in folders for file in sorted(folder.glob("*.toml"))]
    return {id: forms for file in files if file.name != PHRASES for id, forms in entries(file)}


@lru_cache(1)
def _phrases(folders: tuple[Path, ...]) -> dict[str, str]:
    return {name: str(text) for folder in folders for name, text in entries(folder / PHRASES)}


def entries(file: Path) -> Iterator[tuple[str, _Forms]]:
    """A file's tables only group its lines."""
    for group in tomllib.loads(file.read_text("utf-8")).values():
        yield from group.items()
