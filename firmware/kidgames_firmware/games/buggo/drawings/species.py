"""The seven bugs, and a plain one for tiles of no known species. Each fits in -50 to 50.

They differ in outline as well as colour, so they can be told apart in grey.
"""

from kidgames.games.buggo.pieces import Species
from kidgames_firmware.art.drawing import (
    Drawing,
    limb,
    line,
    oval,
    pair,
    patch,
    solid,
)
from kidgames_firmware.art.faces import face
from kidgames_firmware.art.palette import (
    BLUE,
    CHARCOAL,
    GREEN,
    GREY,
    INK,
    LIME,
    ORANGE,
    PURPLE,
    RED,
    SKY,
    TURQUOISE,
    VIOLET,
    WHITE,
    YELLOW,
)


def _feelers(path: str, x: float, y: float, colour: str) -> Drawing:
    return pair(line(path), solid(oval(x, y, 3.2), colour, 1.6))


_SHIELD = "M0 -16 Q20 -17 31 -8 Q33 26 0 46 Q-33 26 -31 -8 Q-20 -17 0 -16 Z"
_STINK_BUG = (
    pair(line("M24 -8 L37 -16 L41 -24 M27 7 L40 7 L45 14 M19 26 L32 32 L34 42", 3.4)),
    _feelers("M6 -34 Q9 -45 20 -44", 21, -44, RED),
    patch(_SHIELD, BLUE),
    patch("M-30.7 -1 Q0 9 30.7 -1 L29.5 6 Q0 17 -29.5 6 Z", RED),
    patch("M-27.8 11 Q0 22 27.8 11 L24.7 18 Q0 29 -24.7 18 Z", YELLOW),
    patch("M-21.7 23 Q0 34 21.7 23 L17.3 29 Q0 40 -17.3 29 Z", RED),
    line(_SHIELD),
    solid(oval(0, -21, 18, 15), SKY),
    face(0, -21),
)

_WOODBORING_BEETLE = (
    pair(line("M16 -6 L29 -11 L33 -20 M17 9 L31 10 L36 18 M14 25 L26 31 L27 42", 3.4)),
    _feelers("M7 -38 Q14 -48 24 -41", 25, -40, YELLOW),
    solid("M-20 2 L20 2 C22 24 12 42 0 48 C-12 42 -22 24 -20 2 Z", CHARCOAL),
    line("M0 4 L0 46"),
    pair(line("M12 15 Q12 26 7 34", 2.4, GREY)),
    solid("M-15 -20 L15 -20 Q23 -8 21 4 Q0 11 -21 4 Q-23 -8 -15 -20 Z", BLUE),
    line("M-16.5 -2 Q0 4.5 16.5 -2", 4.6, YELLOW),
    solid(oval(0, -26, 17.5, 14.5), YELLOW),
    face(0, -26),
)

_THORN = "M-32 -4 Q-14 -16 -2 -44 Q4 -8 48 16 Q10 30 -24 22 Z"
_TREEHOPPER = (
    line("M-19 22 L-23 34 L-30 39 M-1 22 L-3 34 L-9 40 M15 20 L23 31 L19 40", 3.4),
    line("M-13 22 L-13 32 M7 22 L9 33 M23 20 L32 29 L31 35", 2.4),
    patch(_THORN, TURQUOISE),
    patch("M-2 -44 Q0 -32 4.5 -24 Q-4 -20 -12 -24.5 Q-6 -33 -2 -44 Z", RED),
    patch("M-12 4 Q12 0 48 16 Q12 14 -10 14 Z", RED),
    patch(oval(-3, -11, 3.4), RED),
    patch(oval(8, -6, 2.4), RED),
    line(_THORN),
    line("M-34 -4 Q-35 -13 -42 -16 M-27 -5 Q-27 -16 -32 -22"),
    solid(oval(-28, 10, 18, 15.5), TURQUOISE),
    face(-29, 10),
)

_BURYING_BEETLE = (
    pair(line("M25 -4 L37 -10 L40 -19 M29 13 L41 14 L45 22 M22 32 L32 38 L32 46", 3.4)),
    pair(line("M6 -33 Q8 -43 17 -43"), solid(oval(20, -43, 5, 3.6), ORANGE, 1.6)),
    solid(oval(0, 14, 32, 31), PURPLE),
    line("M0 -10 L0 45"),
    pair(line("M10 4 Q14 18 9 35 M20 3 Q25 14 20 27", 2.8, VIOLET)),
    solid(oval(0, -20, 19, 15.5), VIOLET),
    face(0, -20),
)

_SLIM = "M-11 -18 L11 -18 C17 6 10 32 0 49 C-10 32 -17 6 -11 -18 Z"
_LEAFHOPPER = (
    pair(line("M10 -9 L20 -13 L23 -20 M11 2 L22 2 L26 8 M9 17 L26 16 L20 40 L26 45", 2.8)),
    pair(line("M6 -37 Q11 -45 19 -47")),
    solid(_SLIM, ORANGE),
    pair(line("M6.5 -10 Q9 10 3.6 31", 3.6, YELLOW)),
    line("M0 -14 L0 47", 1.6),
    solid("M0 -44 C10 -39 17 -32 17 -24 C17 -8 -17 -8 -17 -24 C-17 -32 -10 -39 0 -44 Z", YELLOW),
    face(0, -24, 0.95),
)

_FROTH = ((33, -27, 7), (21, -34, 4.5), (42, -15, 4), (39, -40, 3))
_SPITTLEBUG = (
    tuple(solid(oval(x, y, size), SKY, 1.2) for x, y, size in _FROTH),
    line("M-20 20 L-24 32 L-32 36 M-5 22 L-7 33 L-14 38", 3.4),
    line("M-13 20 L-15 30 M3 22 L3 33 M20 20 L23 31", 2.4),
    solid("M-26 -6 C-14 -34 32 -26 43 12 C30 28 -14 30 -26 14 Z", GREEN),
    patch("M-6 -16 C2 -22 11 -15 7 -9 C3 -3 -12 -8 -6 -16 Z", ORANGE),
    patch("M16 -11 C23 -14 30 -5 25 -1 C20 3 11 -7 16 -11 Z", RED),
    patch(oval(-1, 5, 5.5, 4.5), RED),
    patch(oval(-1, 18, 4.5, 3), ORANGE),
    patch(oval(35, 10, 3.2), ORANGE),
    limb("M12 18 L26 9 L33 34 L43 36", LIME, 4),
    line("M-34 -14 Q-36 -23 -43 -25 M-25 -15 Q-25 -26 -31 -31"),
    solid(oval(-28, 1, 19, 16), LIME),
    face(-29, 1),
)

_LONGHORN = "M4 -24 C8 -52 42 -54 45 -18 C46 4 45 22 43 34 C41 46 32 44 35 37"
_LONGHORNED_BEETLE = (
    pair(limb("M12 2 L24 -1 L28 -8 M13 15 L25 15 L29 22 M11 29 L21 35 L21 44", TURQUOISE, 3, 1.3)),
    pair(limb(_LONGHORN, ORANGE, 2, 1.2)),
    solid("M-14 -6 L14 -6 C20 16 16 46 0 46 C-16 46 -20 16 -14 -6 Z", YELLOW),
    line("M0 -4 L0 46", 1.8),
    pair(patch(oval(8, 11, 3.4, 2.4), INK), patch(oval(8, 22, 3), INK), patch(oval(6, 33, 2), INK)),
    solid(oval(0, -14, 17.5, 14.5), YELLOW),
    face(0, -14),
)

PLAIN_BUG = (
    pair(line("M21 -2 L34 -8 L38 -17 M24 13 L38 14 L43 21 M19 30 L30 36 L31 45", 3.4)),
    _feelers("M6 -33 Q8 -44 18 -44", 19, -44, YELLOW),
    solid(oval(0, 15, 27, 30), RED),
    line("M0 -10 L0 45"),
    pair(patch(oval(14, 6, 4.6), WHITE), patch(oval(12, 26, 5.6), WHITE)),
    solid(oval(0, -20, 18.5, 15), ORANGE),
    face(0, -20),
)

BUGS: dict[Species, Drawing] = {
    Species.STINK_BUG: _STINK_BUG,
    Species.WOODBORING_BEETLE: _WOODBORING_BEETLE,
    Species.TREEHOPPER: _TREEHOPPER,
    Species.BURYING_BEETLE: _BURYING_BEETLE,
    Species.LEAFHOPPER: _LEAFHOPPER,
    Species.SPITTLEBUG: _SPITTLEBUG,
    Species.LONGHORNED_BEETLE: _LONGHORNED_BEETLE,
}
