"""What a game gives the screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from kidgames.core.tags import Tag
from kidgames.core.views import GamePicture, View
from kidgames_firmware.games import PRESENTATIONS
from kidgames_firmware.screen.canvas import Canvas
from kidgames_firmware.screen.sprite import Sprite

Painters: TypeAlias = Mapping[type[View], Callable[[Any, Canvas], None]]


@dataclass(frozen=True)
class GameScreens:
    # One for each of the game's views.
    painters: Painters
    # At most 32 by 32, for menus.
    emblem: Callable[[], Sprite]
    # At most 56 by 44, for the lobby, in pose 0 or 1.
    poster: Callable[[int], Sprite]
    # Putting the pieces back: at most 128 by 48, in pose 0 or 1.
    tidy: Callable[[int], Sprite]
    # One of its tags or pictures, at most 45 by 36, in pose 0 or 1. One that a prompt
    # wants may fill the screen below its header.
    picture: Callable[[Tag | GamePicture, int], Sprite]
    # The same, at most 15 high, for a list.
    token: Callable[[Tag | GamePicture], Sprite]


def screens_of(game: str) -> GameScreens:
    return PRESENTATIONS[game].screens()
