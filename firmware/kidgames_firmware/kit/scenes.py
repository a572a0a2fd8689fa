"""The guide's small pictures. Each is drawn round the origin, 44 mm wide and 26 mm high."""

from kidgames.core.tags import CardTag, Tag, TileTag
from kidgames.games.cootie.bug import Bug
from kidgames.kit import TILES
from kidgames.pieces import Face, Part, Shape, Species, Style
from kidgames_firmware.art import picture_of
from kidgames_firmware.art.cards import die
from kidgames_firmware.art.cootie import bug_picture, part_alone
from kidgames_firmware.art.drawing import (
    Drawing,
    Picture,
    Words,
    at,
    box,
    line,
    oval,
    pair,
    patch,
    polygon,
    solid,
)
from kidgames_firmware.art.palette import (
    BLUE,
    COLOURS,
    CREAM,
    FOREST,
    GREY,
    INK,
    MIST,
    RED,
    SKY,
    WHITE,
    YELLOW,
)
from kidgames_firmware.art.tiles import TILE_BACK

_THIN = 0.35
_ONE, _TWO = TileTag(Face.ONE, Species.STINK_BUG), TileTag(Face.TWO, Species.SPITTLEBUG)
_THREE, _SPIDER = TileTag(Face.THREE, Species.BURYING_BEETLE), TileTag(Face.SPIDER)


def _shown(what: Tag | Picture, x: float, y: float, height: float) -> Drawing:
    picture = what if isinstance(what, Picture) else picture_of(what)
    return picture.fitted(x - height / 2, y - height / 2, height, height)


def _arrow(x: float, y: float, turn: float = 0) -> Drawing:
    return at(line("M-2.2 0 L2.2 0 M0.6 -1.6 L2.2 0 L0.6 1.6", 0.7), x, y, 1, turn)


def _tick(x: float, y: float) -> Drawing:
    return at(line("M-2.6 0 L-0.8 2.2 L2.8 -2.6", 1.3, FOREST), x, y)


def _scissors(x: float, y: float, turn: float) -> Drawing:
    half = (
        solid("M-1.4 2 L1.9 -5.5 L-0.2 2.4 Z", MIST, _THIN),
        line(oval(-1.8, 3.9, 1.4, 1.7), 0.8, RED),
    )
    return at(pair(half), x, y, 1, turn)


def _box(*screen: Drawing) -> Drawing:
    return (
        solid(box(-12, -11, 24, 22, 3), CREAM, _THIN),
        solid(box(-9, -8.5, 18, 8.5, 0.8), INK, _THIN),
        solid(oval(-4.5, 5.3, 4), RED, _THIN),
        Words("ROLL", -4.5, 6.1, 2.2, "middle", True, WHITE),
        line("M4 3.8 Q5 5.3 4 6.8 M5.8 2.8 Q7.5 5.3 5.8 7.8 M7.6 1.8 Q10 5.3 7.6 8.8", 0.5, BLUE),
        screen,
    )


def _on_screen(text: str) -> Words:
    return Words(text, 0, -3.2, 3, "middle", True, WHITE)


def _row(row: int) -> Drawing:
    y = 7.4 * row - 7.4
    faces = _shown(TILES[row], -11.6, y, 7), _shown(TILES[row + 5], 11.6, y, 7)
    return faces, pair(_shown(TILE_BACK, 4.2, y, 7))


_PAPER = solid(box(-17, -12, 34, 24), WHITE, _THIN)
CUT_IN_HALF = _PAPER, tuple(map(_row, range(3))), line("M0 -12 L0 12", 0.3), _scissors(0, 7.5, 0)
STICK = (
    solid(box(-9, -12, 9, 24), WHITE, _THIN),
    solid(polygon((0, -12), (7, -10), (7, 13), (0, 12)), MIST, _THIN),
    tuple(
        (solid(oval(-4.5, y, 2.8), SKY, 0.25), line(oval(-4.5, y, 1.7), 0.25, BLUE))
        for y in (-8, 0, 8)
    ),
    line("M15 5 Q17 -5 9.5 -5 M11.2 -6.7 L9.5 -5 L11.2 -3.3", 0.7),
)
CUT_APART = (
    solid(box(-20, -8, 26, 13), WHITE, _THIN),
    _shown(TILES[0], -13.5, -1.5, 12),
    _shown(TILES[1], -0.5, -1.5, 12),
    line("M-7 -8 L-7 5", 0.25, GREY),
    at((solid(box(-6.5, -6.5, 13, 13), WHITE, _THIN), _shown(TILES[2], 0, 0, 12)), 14.5, -2, 1, 10),
    _scissors(6.6, 7, 0),
)
IN_ORDER = tuple(
    (
        _shown(TILES[n], x, y, 9),
        Words(str(n + 1), x, y + 7.2, 2.6, "middle", True),
    )
    for n, (x, y) in enumerate(
        ((-15, -8), (-5, -8), (5, -8), (15, -8), (-15, 5), (-5, 5), (5, 5), (15, 5))
    )
)

_MENU = solid(box(12, -6, 2, 4, 0.5), BLUE, _THIN), Words("MENU", 17.6, -7.5, 2.6, "middle", True)
HOLD_MENU = at((_box(_on_screen("teach tags")), _MENU, _arrow(17.8, -4, 180)), -2, 0)
TAP = at((_box(_on_screen("1, 2, 3 ...")), at(_shown(_ONE, 0, 0, 11), 16, 5, 1, 12)), -3, 0)
NEXT_GROUP = (
    at(_box(_on_screen("2 bugs")), -7, 0),
    _arrow(-20, 5.3),
    _shown(_ONE, 14, -8, 8.5),
    _arrow(14, 0, 90),
    _shown(TileTag(Face.TWO, Species.STINK_BUG), 14, 8, 8.5),
)
TAKE_BACK = at((_box(_on_screen("4 ... 3")), _MENU, _arrow(17.8, -4, 180)), -2, 0)

_CARD = _shown(CardTag(Face.THREE), -15, 0, 17)
DRAW = _CARD, tuple(_shown(TILE_BACK, x, y, 8) for x in (-1, 8, 17) for y in (-4.5, 4.5))
MATCH = _CARD, _shown(_ONE, -1.5, -2, 11.5), _shown(_TWO, 11.5, -2, 11.5), _tick(5, 8)
TOO_MANY = (
    _CARD,
    _shown(_TWO, -1.5, -6.5, 10),
    _shown(_THREE, 10.5, -6.5, 10),
    _arrow(4.5, 1.5, 90),
    tuple(_shown(TILE_BACK, x, 8.5, 8) for x in (-1.5, 10.5)),
)
SPIDER = _shown(CardTag(Face.SPIDER), -12, 0, 17), _shown(_SPIDER, 3, 0, 12), _tick(14, 0)

_COLOUR = COLOURS[Shape.MOON]


def _earns(part: Part, x: float, y: float) -> Drawing:
    style = Style.TONGUE if part is Part.MOUTH else None
    return at(die(part.face), x - 5.5, y, 0.075), at(
        part_alone(part, style, _COLOUR), x + 4.8, y, 0.095
    )


ROLL = at(_box(at(die(1), 0, -4.2, 0.07)), 2, 0), _arrow(-12, 5.3)
FIRST = _earns(Part.BODY, 0, -6), _earns(Part.HEAD, 0, 6)
THE_REST = (
    _earns(Part.ANTENNAE, -10.5, -6),
    _earns(Part.EYES, 11.5, -6),
    _earns(Part.MOUTH, -10.5, 6),
    _earns(Part.LEG, 11.5, 6),
)
WIN = (
    _shown(bug_picture(Bug((1, 1, 0, 1, 0, 3)), Shape.HEART), -11, 1, 22),
    _shown(bug_picture(Bug(Bug().goal), Shape.MOON), 8, 0, 26),
    _tick(19, -7),
)

WARNING_SIGN = (
    solid(polygon((0, -5), (5.6, 4.6), (-5.6, 4.6)), YELLOW, 0.7),
    line("M0 -1.8 L0 1.1", 1),
    patch(oval(0, 3, 0.65), INK),
)
