"""Each picture's address, and the drawing at that address. A browser keeps what it has seen."""

from contextlib import suppress
from functools import lru_cache

from kidgames.core.problem import Problem
from kidgames.core.tags import CardTag, CommandTag, PartTag, Tag, TileTag, tag_from, words_of
from kidgames.core.views import Picture as Pictured
from kidgames.core.views import Player
from kidgames.games.cootie.bug import Bug
from kidgames.pieces import PARTS, Part, Shape, Style
from kidgames_firmware import art
from kidgames_firmware.art.cards import die as die_drawing
from kidgames_firmware.art.cootie import part_alone
from kidgames_firmware.art.drawing import Drawing, Picture, at
from kidgames_firmware.art.svg import svg


def address(*words: object) -> str:
    return "/art/" + "_".join(str(word).replace(" ", "-") for word in words if word) + ".svg"


TILE_BACK, CARD_BACK = address("tile-back"), address("card-back")


def tag(piece: Tag) -> str:
    return address("tag", *words_of(piece))


def shape(player: Player) -> str:
    return address("shape", player.shape)


def die(face: int) -> str:
    return address("die", face)


def part(which: Part, player: Player) -> str:
    return address("part", which, player.shape)


def bug(built: Bug, player: Player) -> str:
    parts, goal = ("".join(map(str, counts)) for counts in (built.parts, built.goal))
    return address("bug", player.shape, parts, goal, *sorted(built.styles))


def of(picture: Pictured) -> str | None:
    if isinstance(picture, TileTag | CardTag | PartTag | CommandTag):
        return tag(picture)
    return shape(picture) if isinstance(picture, Player) else None


@lru_cache(128)
def drawn(name: str) -> str | None:
    with suppress(ValueError, Problem):
        match name.split("_"):
            case ["tile-back"]:
                return art.tile_back()
            case ["card-back"]:
                return art.card_back()
            case ["shape", whose]:
                return art.shape_svg(Shape(whose))
            case ["tag", kind, value, *detail]:
                return art.svg_of(tag_from(kind, value, " ".join(detail)))
            case ["die", face] if 1 <= int(face) <= len(PARTS):
                return _square("die", 100, die_drawing(int(face)))
            case ["part", which, whose]:
                return _square(which, 126, part_alone(Part(which), None, art.COLOURS[Shape(whose)]))
            case ["bug", whose, parts, goal, *styles] if len(parts) == len(goal) == len(PARTS):
                has, wants = tuple(map(int, parts)), tuple(map(int, goal))
                return art.bug_svg(Bug(has, wants, frozenset(map(Style, styles))), Shape(whose))
    return None


def _square(name: str, size: int, centred: Drawing) -> str:
    return svg(Picture(name, size, size, at(centred, size / 2, size / 2)))
