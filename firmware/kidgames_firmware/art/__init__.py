"""Colour drawings of the pieces, for the browser and for the printed kit.

Each function here but `picture_of` returns a standalone SVG. Tiles and shapes are 100 by 100,
cards 100 by 140, and a Cootie bug 180 by 240.
"""

from kidgames.core.tags import CardTag, CommandTag, PartTag, Tag, TileTag
from kidgames.games.cootie.bug import Bug
from kidgames.pieces import Shape
from kidgames_firmware.art.cards import CARD_BACK, card_picture, command_picture, part_picture
from kidgames_firmware.art.cootie import bug_picture
from kidgames_firmware.art.drawing import Picture
from kidgames_firmware.art.palette import COLOURS
from kidgames_firmware.art.shapes import shape_picture
from kidgames_firmware.art.svg import svg
from kidgames_firmware.art.tiles import TILE_BACK, tile_picture

__all__ = ["COLOURS", "bug_svg", "card_back", "picture_of", "shape_svg", "svg_of", "tile_back"]


def picture_of(tag: Tag) -> Picture:
    match tag:
        case TileTag():
            return tile_picture(tag)
        case CardTag():
            return card_picture(tag)
        case PartTag():
            return part_picture(tag)
        case CommandTag():
            return command_picture(tag)


def svg_of(tag: Tag) -> str:
    return svg(picture_of(tag))


def tile_back() -> str:
    return svg(TILE_BACK)


def card_back() -> str:
    return svg(CARD_BACK)


def shape_svg(shape: Shape) -> str:
    return svg(shape_picture(shape))


def bug_svg(bug: Bug, shape: Shape) -> str:
    """The bug as far as it is built, in its player's colour, with the missing parts dotted."""
    return svg(bug_picture(bug, shape))
