"""What a game gives the firmware: all that is seen and heard of it.

Each part is imported by the method that returns it, so the box starts without loading the printed
kit, the page or the simulator.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from kidgames.core.game import Game
    from kidgames.core.match import Match
    from kidgames.core.tags import Tag
    from kidgames.table.state import Table
    from kidgames_firmware.art.game_drawings import GameDrawings
    from kidgames_firmware.kit.game_sheets import GameSheets
    from kidgames_firmware.playtest import Playtests
    from kidgames_firmware.screen.game_screens import GameScreens
    from kidgames_firmware.screen.sample import GameSamples
    from kidgames_firmware.sim.browser.tabletop import Tabletop
    from kidgames_firmware.web.scoreboard import Board


class Presentation(ABC):
    # Holds tunes.toml, the game's English in words/, and its sprites in sprites/.
    # It may also hold scoreboard.css for the page, and tabletop.css for the simulator.
    folder: ClassVar[Path]
    # The simulator's stickers for its command card and then its pieces. A new game needs none:
    # these only keep the UIDs that saved simulator games already hold.
    sticker_numbers: ClassVar[tuple[int, ...]] = ()

    @abstractmethod
    def screens(self) -> GameScreens: ...

    @abstractmethod
    def samples(self) -> GameSamples:
        """An example of each screen, for the contact sheet."""

    @abstractmethod
    def drawings(self) -> GameDrawings:
        """In colour, for the page, the simulator and the printed kit."""

    @abstractmethod
    def sheets(self) -> GameSheets:
        """Its pages of the printed kit, and its bands of the guide."""

    def pieces(self, game: Game[Any]) -> tuple[Tag, ...]:
        """The simulated family's set, in teaching order. Unless a game says, one of each."""
        return tuple(tag for kind in game.tag_kinds for tag in kind.meanings)

    def playtests(self) -> Playtests:
        """How model children play it, and the tables at which `kidgames playtest` seats them."""
        from kidgames_firmware.playtest import Playtests

        return Playtests()

    def scoreboard(self, match: Match[Any], table: Table) -> Board:
        from kidgames_firmware.web.scoreboard import plain

        return plain(match)

    def tabletop(self) -> Tabletop:
        """How it lies on the simulator's table."""
        from kidgames_firmware.sim.browser.tabletop import Tabletop

        return Tabletop()
