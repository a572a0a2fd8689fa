"""All that is seen and heard of Buggo."""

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


class BuggoPresentation(Presentation):
    folder = Path(__file__).parent
    sticker_numbers = (105, *range(91))

    def screens(self) -> GameScreens:
        from kidgames_firmware.games.buggo.screens import SCREENS

        return SCREENS

    def samples(self) -> GameSamples:
        from kidgames_firmware.games.buggo.screens.samples import SAMPLES

        return SAMPLES

    def drawings(self) -> GameDrawings:
        from kidgames_firmware.games.buggo.drawings import DRAWINGS

        return DRAWINGS

    def sheets(self) -> GameSheets:
        from kidgames_firmware.games.buggo.sheets import sheets

        return sheets()

    def pieces(self, game: Game[Any]) -> tuple[Tag, ...]:
        from kidgames.games.buggo.pieces import KIT_TILES, CardTag
        from kidgames.games.buggo.rules import DECKS

        return (*KIT_TILES, *map(CardTag, DECKS["standard"]))

    def playtests(self) -> Playtests:
        from kidgames_firmware.games.buggo.playtests import BuggoPlaytests

        return BuggoPlaytests()

    def scoreboard(self, match: Match[Any], table: Table) -> Board:
        from kidgames_firmware.games.buggo.scoreboard import scoreboard

        return scoreboard(match, table)

    def tabletop(self) -> Tabletop:
        from kidgames_firmware.games.buggo.tabletop import BuggoTabletop

        return BuggoTabletop()
