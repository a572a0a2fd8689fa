"""Each picture's address, and the drawing at that address. A browser keeps what it has seen."""

from collections.abc import Sequence
from contextlib import suppress

from kidgames.core import views
from kidgames.core.players import Player, Shape
from kidgames.core.problem import Problem
from kidgames.core.tags import Tag, words_of
from kidgames.table.meanings import tag_from
from kidgames_firmware.art import picture_of
from kidgames_firmware.art.die import die as die_drawing
from kidgames_firmware.art.drawing import Picture, at
from kidgames_firmware.art.shapes import shape_picture
from kidgames_firmware.art.svg import svg
from kidgames_firmware.games import PRESENTATIONS
from kidgames_firmware.locales import language
from kidgames_firmware.locales.catalogue import ENGLISH


def address(*words: object) -> str:
    name = "_".join(str(word).replace(" ", "-") for word in words if word)
    # Some cards bear a word, so each language's pictures are kept apart.
    return f"/art/{name}.svg" if language() == ENGLISH.code else f"/art/{name}.svg?{language()}"


def tag(piece: Tag) -> str:
    return address("tag", *words_of(piece))


def shape(player: Player) -> str:
    return address("shape", player.shape)


def die(face: int) -> str:
    return address("die", face)


def of(picture: views.Picture) -> str | None:
    if isinstance(picture, Tag):
        return tag(picture)
    return shape(picture) if isinstance(picture, Player) else None


def drawn(name: str) -> str | None:
    games = (presentation.drawings().at_address for presentation in PRESENTATIONS.values())
    for find in (_of_every_game, *games):
        with suppress(ValueError, Problem):
            if picture := find(name.split("_")):
                return svg(picture)
    return None


def _of_every_game(address: Sequence[str]) -> Picture | None:
    match address:
        case ["shape", whose]:
            return shape_picture(Shape(whose))
        case ["tag", kind, value, *detail]:
            return picture_of(tag_from(kind, value, " ".join(detail)))
        case ["die", face] if 1 <= int(face) <= 6:
            return Picture(face, 100, 100, at(die_drawing(int(face)), 50, 50))
    return None
