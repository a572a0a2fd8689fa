"""One-bit pictures, each held in a pair of integers.

Pixel (x, y) is bit x * 64 + y. Placing a picture is then one shift, and the screen's bytes
fall out in the order the controller wants.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

STRIDE = 64
_COLUMN = (1 << STRIDE) - 1
_INK = str.maketrans("#o.", "100")
_MASK = str.maketrans("#o.", "110")


class Sprite(NamedTuple):
    width: int
    height: int
    ink: int = 0
    # The pixels that hide what is behind them, lit or not.
    mask: int = 0

    def under(self, top: Sprite, x: int, y: int) -> Sprite:
        """This picture with `top` laid on it, grown right and down if need be."""
        shift = x * STRIDE + y
        mask = top.mask << shift
        width, height = max(self.width, x + top.width), max(self.height, y + top.height)
        return Sprite(width, height, self.ink & ~mask | top.ink << shift, self.mask | mask)

    def around(self, middle: Sprite, lower: int = 0) -> Sprite:
        x, y = (self.width - middle.width) // 2, (self.height - middle.height) // 2 + lower
        return self.under(middle, max(x, 0), max(y, 0))

    def inverted(self) -> Sprite:
        return self._replace(ink=self.mask & ~self.ink)

    def columns(self) -> list[int]:
        return [self.ink >> x * STRIDE & _COLUMN for x in range(self.width)]


NOTHING = Sprite(0, 0)


def parsed(rows: Sequence[str]) -> Sprite:
    """`#` is lit, `o` is dark, and `.` lets the background through."""
    columns = ("".join(column).ljust(STRIDE, ".") for column in zip(*rows, strict=True))
    bits = "".join(columns)[::-1]
    return Sprite(
        len(rows[0]), len(rows), int(bits.translate(_INK), 2), int(bits.translate(_MASK), 2)
    )


def from_columns(columns: Sequence[int], height: int) -> Sprite:
    ink = sum(column << x * STRIDE for x, column in enumerate(columns))
    return Sprite(len(columns), height, ink, ink)


def from_points(width: int, height: int, points: Iterable[tuple[int, int]]) -> Sprite:
    ink = sum(1 << x * STRIDE + y for x, y in set(points))
    return Sprite(width, height, ink, ink)


def row(sprites: Iterable[Sprite], gap: int = 2) -> Sprite:
    """Side by side, with their middles level."""
    shown = [sprite for sprite in sprites if sprite.width]
    whole = Sprite(0, max((sprite.height for sprite in shown), default=0))
    x = 0
    for sprite in shown:
        whole = whole.under(sprite, x, (whole.height - sprite.height) // 2)
        x += sprite.width + gap
    return whole


def stack(sprites: Iterable[Sprite], gap: int = 2, centred: bool = True) -> Sprite:
    shown = [sprite for sprite in sprites if sprite.height]
    whole = Sprite(max((sprite.width for sprite in shown), default=0), 0)
    y = 0
    for sprite in shown:
        whole = whole.under(sprite, (whole.width - sprite.width) // 2 if centred else 0, y)
        y += sprite.height + gap
    return whole


def threes(sprites: Sequence[Sprite], gap: int) -> list[Sprite]:
    """Rows of at most three, which a small child sees at a glance."""
    return [row(sprites[at : at + 3], gap) for at in range(0, len(sprites), 3)]


@lru_cache(64)
def haloed(sprite: Sprite) -> Sprite:
    """With a dark pixel all round, to stand clear of whatever it passes over."""
    padded = Sprite(sprite.width + 2, sprite.height + 2).under(sprite, 1, 1)
    return padded._replace(mask=_grown(padded.mask))


@lru_cache(64)
def dotted(sprite: Sprite) -> Sprite:
    """The dotted outline of something that is not there."""
    mask = sprite.mask
    edge = mask & ~(mask << 1 & mask >> 1 & mask << STRIDE & mask >> STRIDE)
    dots = 0
    while edge:
        dot = edge & -edge
        dots |= dot
        edge &= ~_grown(dot)
    return sprite._replace(ink=dots, mask=mask)


@lru_cache(32)
def upside_down(sprite: Sprite) -> Sprite:
    turned = ((x, sprite.height - 1 - y) for x, y in points(sprite))
    return from_points(sprite.width, sprite.height, turned)


@lru_cache(32)
def trimmed(sprite: Sprite) -> tuple[Sprite, int, int]:
    """Without its empty margin at the top and left, and where it then belongs."""
    covered = list(points(sprite._replace(ink=sprite.mask)))
    x, y = min((x for x, _ in covered), default=0), min((y for _, y in covered), default=0)
    shift = x * STRIDE + y
    return (
        Sprite(sprite.width - x, sprite.height - y, sprite.ink >> shift, sprite.mask >> shift),
        x,
        y,
    )


def points(sprite: Sprite) -> Iterator[tuple[int, int]]:
    for x, column in enumerate(sprite.columns()):
        yield from ((x, y) for y in range(column.bit_length()) if column >> y & 1)


def _grown(bits: int) -> int:
    bits |= bits << 1 | bits >> 1
    return bits | bits << STRIDE | bits >> STRIDE
