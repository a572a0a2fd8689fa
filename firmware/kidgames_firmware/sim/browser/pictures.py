"""The colour drawings, by name. The page fetches them all once."""

from functools import cache

from kidgames import kit
from kidgames.core.tags import CardTag, Tag, words_of
from kidgames.pieces import Face, Shape
from kidgames_firmware import art

# The pieces that are told apart by their pictures alone.
LOOSE: tuple[Tag, ...] = (*kit.PARTS, *map(CardTag, Face), *kit.COMMANDS)


def name_for(tag: Tag) -> str:
    return "-".join(filter(None, words_of(tag))).replace(" ", "-")


@cache
def gallery() -> dict[str, str]:
    return {
        **{name_for(tag): art.svg_of(tag) for tag in {*kit.TILES, *LOOSE}},
        **{shape.value: art.shape_svg(shape) for shape in Shape},
        "tile-back": art.tile_back(),
        "card-back": art.card_back(),
    }
