"""The card's slots, in rows of at most three, and the bugs that hop into them."""

from collections.abc import Sequence

from kidgames.games.buggo.pieces import TileTag
from kidgames_firmware.games.buggo.screens.pieces import art, small_bug
from kidgames_firmware.screen.canvas import Area, Canvas

MOST = 5
HOP_MS, HOP_EVERY_MS = 240, 180
# A striped bug that slid smoothly would shimmer.
HOP_POSES = 4
# No card has a sixth slot. This is where the reader is pictured, and the bugs come from.
CORNER = Area(50, 24, 40, 24)


def slots(count: int) -> list[Area]:
    if count < 3:
        return [Area(25 * at + 12 * (2 - count), 23, 28, 23) for at in range(count)]
    across = 2 if count == 4 else 3
    return [Area(25 * (at % across), 23, 16 + 24 * (at // across), 23) for at in range(count)]


def fill(canvas: Canvas, count: int, tiles: Sequence[TileTag], hop: bool = True) -> bool:
    """Draws `count` slots; the last tile's bugs `hop` in. Returns whether all have landed."""
    bugs = [small_bug(tile.species) for tile in tiles for _ in range(tile.face.bugs)]
    settled = len(bugs) - (tiles[-1].face.bugs if tiles and hop else 0)
    flying = []
    landed = True
    for at, slot in enumerate(slots(min(count, MOST))):
        hopped = float(at < settled)
        if settled <= at < len(bugs):
            hopped = canvas.clock.step(HOP_POSES, HOP_MS, (at - settled) * HOP_EVERY_MS) / HOP_POSES
            landed = hopped == 1
        canvas.centre(bugs[at] if hopped == 1 else art("pieces/slot"), slot)
        if 0 < hopped < 1:
            flying.append((bugs[at], slot, hopped))
    for bug, slot, hopped in flying:
        canvas.fly(bug, CORNER.middle, slot.middle, hopped, 12)
    return landed
