"""Buggo's cards, Cootie's part cards and the command cards, 100 by 140."""

from kidgames.core.tags import CardTag, CommandTag, PartTag, TileTag, name_of
from kidgames.games.cootie.bug import Bug
from kidgames.pieces import Command, Face, Shape, Species
from kidgames_firmware.art.cootie import bug_picture, part_alone
from kidgames_firmware.art.drawing import (
    Drawing,
    Mark,
    Picture,
    Words,
    at,
    box,
    limb,
    line,
    oval,
    patch,
    solid,
)
from kidgames_firmware.art.palette import (
    BLUE,
    CREAM,
    GREEN,
    INK,
    LIME,
    ORANGE,
    RED,
    SKY,
    TURQUOISE,
    VIOLET,
    WHITE,
    YELLOW,
)
from kidgames_firmware.art.spider import SPIDER, WEB
from kidgames_firmware.art.tiles import leaf, tile_picture

_FRAME = box(1.5, 1.5, 97, 137, 11)

# Drawn as a child is taught to write them, and so that no font is needed.
_NUMERALS = {
    1: ("M-9 -13 L3 -23 L3 23", RED),
    2: ("M-14 -12 C-12 -28 16 -27 14 -9 C13 1 -4 11 -14 23 L15 23", ORANGE),
    3: ("M-13 -17 C-2 -29 16 -22 13 -10 Q11 -2 -1 -1 C22 -1 18 24 -1 23 Q-9 23 -14 17", GREEN),
    4: ("M-8 -23 L-16 9 L17 9 M8 -11 L8 23", BLUE),
    5: ("M13 -23 L-9 -23 L-12 -3 C18 -14 24 24 -2 23 Q-9 23 -14 18", TURQUOISE),
}
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


def die(face: int) -> Drawing:
    """Within -50 to 50."""
    pips = tuple(patch(oval(24 * x, 24 * y, 9.5), INK) for x, y in _PIPS[face])
    return solid(box(-46, -46, 92, 92, 20), WHITE, 6), pips


def _card(name: str, colour: str, *drawing: Drawing) -> Picture:
    return Picture(name, 100, 140, (Mark(_FRAME, WHITE, colour, 2.4), drawing))


def card_picture(card: CardTag) -> Picture:
    if card.face is Face.SPIDER:
        spider = at(WEB, 50, 70, 0.92), line("M50 3 L50 30", 1.5), at(SPIDER, 50, 70, 0.92)
        return _card(name_of(card), VIOLET, spider)
    numeral, colour = _NUMERALS[card.face.bugs]
    return _card(
        name_of(card),
        colour,
        at(limb(numeral, colour, 9, 2), 50, 42),
        _pips(card.face.bugs, colour),
    )


def _pips(count: int, colour: str) -> Drawing:
    """In rows of at most three, which a small child takes in at a glance."""
    rows = {4: (2, 2), 5: (3, 2)}.get(count, (count,))
    return tuple(
        solid(
            oval(50 + 26 * (n - (row - 1) / 2), 106 + 25 * (r - (len(rows) - 1) / 2), 9.5), colour
        )
        for r, row in enumerate(rows)
        for n in range(row)
    )


def _label(text: str) -> Words:
    return Words(text.capitalize(), 50, 128, 13, "middle", bold=True)


def part_picture(tag: PartTag) -> Picture:
    part = at(part_alone(tag.part, tag.style), 50, 73, 0.76)
    return _card(
        name_of(tag), ORANGE, at(die(tag.part.face), 20, 20, 0.26), part, _label(name_of(tag))
    )


_CHEQUERS = " ".join(
    box(-26 + 16 * x, -38 + 15 * y, 16, 15) for x in range(4) for y in range(3) if (x + y) % 2 == 0
)
_ICONS: dict[Command, Drawing] = {
    Command.UNDO: (
        limb("M-14 -16 L8 -16 C42 -16 42 30 8 30 L-16 30", BLUE, 11, 2.5),
        solid("M-40 -16 L-12 -38 L-12 6 Z", BLUE, 2.5),
        line("M-16 -16 L0 -16", 11, BLUE),
    ),
    Command.NEW_GAME: (
        solid(oval(0, 0, 39), GREEN, 3),
        solid("M-12 -21 L23 0 L-12 21 Z", WHITE, 3),
    ),
    Command.FINISH: (
        solid(box(-26, -38, 64, 45), WHITE, 2.5),
        patch(_CHEQUERS, INK),
        limb("M-29 -40 L-29 42", ORANGE, 4.5, 2),
    ),
    Command.COOTIE: bug_picture(Bug(Bug().goal), Shape.STAR).fitted(-50, -56, 100, 108),
    Command.BUGGO: (
        at(tile_picture(TileTag(Face.ONE, Species.STINK_BUG)).drawing, -47, -43, 0.58, -8),
        at(tile_picture(TileTag(Face.SPIDER)).drawing, -8, -14, 0.56, 8),
    ),
    Command.SOUND: (
        solid("M-40 -13 L-23 -13 L1 -34 L1 34 L-23 13 L-40 13 Z", YELLOW, 3),
        line("M13 -12 Q21 0 13 12 M22 -22 Q36 0 22 22 M31 -32 Q51 0 31 32", 4.5),
    ),
}


def command_picture(tag: CommandTag) -> Picture:
    label = _label(tag.command.replace("-", " "))
    return _card(name_of(tag), INK, at(_ICONS[tag.command], 50, 61, 0.92), label)


_SPRIG = tuple(at(leaf(LIME if n % 2 else GREEN), 0, 0, 0.72, 60 * n + 30) for n in range(6))
CARD_BACK = Picture(
    "face-down card",
    100,
    140,
    (
        Mark(_FRAME, SKY, BLUE, 2.4),
        Mark(box(9, 9, 82, 122, 6), None, WHITE, 3, (0.1, 7)),
        solid(oval(50, 70, 34), CREAM, 1.5),
        at(_SPRIG, 50, 70),
        solid(oval(50, 70, 6), YELLOW, 1.5),
    ),
)
