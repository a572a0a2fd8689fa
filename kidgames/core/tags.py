"""What an RFID tag has been taught to mean."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias, TypeVar

from kidgames.core.problem import Problem
from kidgames.pieces import Command, Face, Part, Species, Style

# Upper-case pairs joined by colons, 04:A1:B2:C3, which a spreadsheet leaves alone.
Uid: TypeAlias = str
# 13.56 MHz tags have 4, 7 or 10 bytes; 125 kHz tags have 5.
UID_LENGTHS = (4, 5, 7, 10)


@dataclass(frozen=True)
class TileTag:
    face: Face
    species: Species | None = None


@dataclass(frozen=True)
class CardTag:
    face: Face


@dataclass(frozen=True)
class PartTag:
    part: Part
    style: Style | None = None


@dataclass(frozen=True)
class CommandTag:
    command: Command


Tag: TypeAlias = TileTag | CardTag | PartTag | CommandTag
Tags: TypeAlias = Mapping[Uid, Tag]
# None forgets the tag.
TagChanges: TypeAlias = Mapping[Uid, Tag | None]


def uid_of(raw: bytes) -> Uid:
    return raw.hex(":").upper()


def is_random(uid: Uid) -> bool:
    """A phone makes up a new four-byte UID, starting 08, each time it is tapped."""
    return uid.startswith("08:") and uid.count(":") == 3


def changed(tags: Tags, changes: TagChanges) -> Tags:
    return {uid: tag for uid, tag in {**tags, **changes}.items() if tag}


def words_of(tag: Tag) -> tuple[str, str, str]:
    """Kind, value and detail, as the store and the CSV hold them."""
    match tag:
        case TileTag(face, species):
            return "tile", face.value, str(species or "")
        case CardTag(face):
            return "card", face.value, ""
        case PartTag(part, style):
            return "part", part.value, str(style or "")
        case CommandTag(command):
            return "command", command.value, ""


def name_of(tag: Tag) -> str:
    """A few words for a grown-up."""
    match tag:
        case TileTag(face):
            return "spider tile" if face is Face.SPIDER else f"{face}-bug tile"
        case CardTag(face):
            return "spider card" if face is Face.SPIDER else f"card {face}"
        case PartTag(part, style):
            return str(style or part)
        case CommandTag(command):
            return f"{command.replace('-', ' ')} card"


def tag_from(kind: str, value: str, detail: str = "") -> Tag:
    """The reverse of `words_of`, forgiving capitals and spacing."""
    kind, detail = _plain(kind), _plain(detail)
    tag: Tag
    if kind == "tile":
        face = _one_of(Face, value, "tile")
        species = _one_of(Species, detail, "species") if detail and face.bugs else None
        tag = TileTag(face, species)
    elif kind == "card":
        tag = CardTag(_one_of(Face, value, "card"))
    elif kind == "part":
        part = _one_of(Part, value, "part")
        if detail == part:
            return PartTag(part)
        tag = PartTag(part, _one_of(Style, detail, "style") if detail else None)
        if tag.style and tag.style.part is not part:
            raise Problem(f'"{detail}" is a style of {tag.style.part}, not of {part}. Change one.')
    elif kind == "command":
        tag = CommandTag(_one_of(Command, value, "command"))
    else:
        raise Problem(f'"{kind}" is not a kind of tag. Choose from: tile, card, part, command.')
    if detail and not words_of(tag)[2]:
        raise Problem(f'a {name_of(tag)} takes no detail. Remove "{detail}".')
    return tag


_Word = TypeVar("_Word", bound=StrEnum)


def _one_of(words: type[_Word], typed: str, what: str) -> _Word:
    for word in words:
        if _plain(typed) in (_plain(word), _plain(word.name)):
            return word
    raise Problem(f'"{typed}" is not a {what}. Choose from: {", ".join(words)}.')


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("-", " ").replace("_", " ").split())
