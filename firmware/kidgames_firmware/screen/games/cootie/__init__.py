"""Cootie's screens."""

from kidgames.games.cootie.bug import Bug
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.games import GameArt
from kidgames_firmware.screen.games.cootie import bug, building, roll_off, rolls
from kidgames_firmware.screen.sprite import Sprite, row, stack

__all__ = ["ART", "building", "roll_off", "rolls"]


def _tidy(pose: int) -> Sprite:
    parts = stack((art("parts/eyes-middle"), art("signs/arrow"), art("parts/leg-middle")), 5)
    flying = Sprite(21, parts.height).under(parts, 8 * pose, 0)
    return row((bug.drawn(Bug(parts=(1, 1, 1, 0, 1, 4))), flying, art("pieces/board-large")), 5)


ART = GameArt(
    emblem=lambda: art("bug/emblem"),
    poster=lambda pose: art(f"bug/poster-{pose}"),
    tidy=_tidy,
)
