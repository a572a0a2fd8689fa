"""The spider: furry, with eight legs in socks, no feelers, and a web. Fits in -50 to 50."""

from kidgames_firmware.art.drawing import (
    Drawing,
    bearing,
    line,
    number,
    oval,
    pair,
    patch,
    polygon,
    solid,
    through,
)
from kidgames_firmware.art.faces import eye
from kidgames_firmware.art.palette import CHARCOAL, PINK, RED, VIOLET, WHITE, paler

_SILK = paler(VIOLET, 0.35)
_SPOKES = range(0, 360, 30)
# Each leg, and where its foot is.
_LEGS = (
    ("M12 -10 Q22 -42 35 -25", 36, -23),
    ("M16 -4 Q34 -24 42 -2", 42.5, 0),
    ("M17 3 Q36 -4 37 19", 37.5, 21),
    ("M13 10 Q28 12 24 33", 25, 35),
)


def _ring(radius: float) -> str:
    sags = (
        (*bearing(angle + 15, radius * 0.86), *bearing(angle + 30, radius)) for angle in _SPOKES
    )
    return f"M0 {-radius} " + " ".join("Q" + " ".join(map(number, sag)) for sag in sags)


def _leg(path: str, x: float, y: float) -> Drawing:
    return line(path, 4), solid(oval(x, y, 4.2, 3.4), RED, 1.5)


WEB: Drawing = (
    line(" ".join(through((0, 0), bearing(angle, 50)) for angle in _SPOKES), 0.9, _SILK),
    tuple(line(_ring(radius), 0.9, _SILK) for radius in (28, 38, 48)),
)

_FUR = polygon(*(bearing(n * 7.5, 20.5 if n % 2 else 23) for n in range(48)))
SPIDER: Drawing = (
    line("M0 -50 L0 -18", 1.6),
    pair(*(_leg(*leg) for leg in _LEGS)),
    solid(_FUR, CHARCOAL, 1.6),
    pair(patch(oval(14, 6, 3.2, 2.2), PINK)),
    eye(-8, -5, 7.6, 0.6),
    eye(8, -5, 7.6, -0.6),
    line("M-8 7 Q0 14 8 7", 1.8, WHITE),
    pair(patch("M1.6 10.4 L5.6 9.2 Q6 13.6 4.2 13.6 Q2.6 13.6 1.6 10.4 Z", WHITE)),
)

IN_ITS_WEB: Drawing = (WEB, SPIDER)
