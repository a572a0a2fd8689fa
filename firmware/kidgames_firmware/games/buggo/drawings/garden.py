"""Landmarks for the mat. None is a bug or a player's shape. Each fits in -50 to 50."""

from kidgames_firmware.art.drawing import Drawing, at, bearing, line, oval, patch, solid
from kidgames_firmware.art.palette import (
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
)
from kidgames_firmware.games.buggo.drawings.tiles import leaf

_FLOWER = (
    tuple(solid(oval(*bearing(60 * n, 27), 17), PINK, 3) for n in range(6)),
    solid(oval(0, 0, 17), YELLOW, 3),
)
_TOADSTOOL = (
    solid("M-12 0 L12 0 L17 38 Q0 46 -17 38 Z", CREAM, 3),
    solid("M-44 2 C-42 -54 42 -54 44 2 Q0 18 -44 2 Z", RED, 3),
    tuple(patch(oval(x, y, r), WHITE) for x, y, r in ((-22, -11, 7), (2, -25, 7), (22, -8, 8))),
)
_RAINDROP = (
    solid("M0 -45 C12 -22 31 -6 31 14 C31 54 -31 54 -31 14 C-31 -6 -12 -22 0 -45 Z", BLUE, 3),
    line("M-19 12 Q-19 27 -7 31", 5, WHITE),
)
_CARROT = (
    tuple(at(leaf(GREEN), 14, -16, 0.8, turn) for turn in (-5, 75, 35)),
    solid("M-2 -22 C10 -32 30 -14 22 -2 Q0 26 -34 44 Q-24 6 -2 -22 Z", ORANGE, 3),
    line("M-9 -9 L0 -3 M8 12 L0 6 M-22 15 L-15 19", 2.5, BROWN),
)

# Each with the colour of its corner of the mat.
LANDMARKS: tuple[tuple[Drawing, str], ...] = (
    (_FLOWER, VIOLET),
    (_TOADSTOOL, GREEN),
    (_RAINDROP, BLUE),
    (_CARROT, ORANGE),
)
