"""All that is seen and heard of Cootie."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from kidgames_firmware.presentation import Presentation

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


class CootiePresentation(Presentation):
    folder = Path(__file__).parent
    sticker_numbers = (104, *range(91, 101))

    def screens(self) -> GameScreens:
        from kidgames_firmware.games.cootie.screens import SCREENS

        return SCREENS

    def samples(self) -> GameSamples:
        from kidgames_firmware.games.cootie.screens.samples import SAMPLES

        return SAMPLES

    def drawings(self) -> GameDrawings:
        from kidgames_firmware.games.cootie.drawings import DRAWINGS

        return DRAWINGS

    def sheets(self) -> GameSheets:
        from kidgames_firmware.games.cootie.sheets import sheets

        return sheets()

    def pieces(self, game: Game[Any]) -> tuple[Tag, ...]:
        from kidgames.games.cootie.pieces import KIT_PARTS

        return KIT_PARTS

    def playtests(self) -> Playtests:
        from kidgames_firmware.games.cootie.playtests import CootiePlaytests

        return CootiePlaytests()

    def scoreboard(self, match: Match[Any], table: Table) -> Board:
        from kidgames_firmware.games.cootie.scoreboard import scoreboard

        return scoreboard(match, table)

    def tabletop(self) -> Tabletop:
        from kidgames_firmware.games.cootie.tabletop import CootieTabletop

        return CootieTabletop()
