"""Buggo's screens."""

from kidgames.core.tags import TileTag
from kidgames.pieces import Face
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.games import GameArt
from kidgames_firmware.screen.games.buggo import endings, turns, won
from kidgames_firmware.screen.pieces import tile
from kidgames_firmware.screen.sprite import Sprite, dotted, row, stack, threes

__all__ = ["ART", "endings", "turns", "won"]


def _tidy(pose: int) -> Sprite:
    down = art("pieces/face-down-13")
    last = down if pose else dotted(down)
    table = stack(threes([down] * 8 + [last], 2))
    return row((tile(TileTag(Face.THREE), 31), art("signs/turn-over"), table), 9)


ART = GameArt(
    emblem=lambda: art("spider/middle"),
    poster=lambda pose: art(f"spider/large-{pose}"),
    tidy=_tidy,
)
