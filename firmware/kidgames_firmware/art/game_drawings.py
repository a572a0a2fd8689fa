"""What a game gives of itself in colour."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kidgames.core.tags import Tag
from kidgames_firmware.art.drawing import Drawing, Picture


@dataclass(frozen=True)
class GameDrawings:
    # For its command card. It fits in -50 to 50.
    emblem: Callable[[], Drawing]
    # Any piece of its own kinds.
    piece: Callable[[Tag], Picture]
    # Whatever else its scoreboard shows, by the words of the address: /art/WORD_WORD.svg.
    # It returns None, or raises ValueError, for an address that is not its own.
    at_address: Callable[[Sequence[str]], Picture | None] = lambda address: None
