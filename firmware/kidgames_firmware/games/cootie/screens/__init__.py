"""Cootie's screens."""

from kidgames.games.cootie import views
from kidgames.games.cootie.rules import Bug, CootieReason
from kidgames_firmware.games.cootie.screens import bug, building, pieces, roll_off, rolls
from kidgames_firmware.games.cootie.screens.pieces import art
from kidgames_firmware.screen.game_screens import GameScreens
from kidgames_firmware.screen.pictures import badged
from kidgames_firmware.screen.sprite import Sprite, row, stack


def _tidy(pose: int) -> Sprite:
    parts = stack((art("parts/eyes-middle"), art("signs/arrow"), art("parts/leg-middle")), 5)
    flying = Sprite(21, parts.height).under(parts, 8 * pose, 0)
    return row((bug.drawn(Bug(parts=(1, 1, 1, 0, 1, 4))), flying, art("parts/board-large")), 5)


SCREENS = GameScreens(
    painters={
        views.RollOff: roll_off.paint_roll_off,
        views.RolledOff: roll_off.paint_rolled_off,
        views.Tumbling: rolls.paint_tumbling,
        views.Earned: rolls.paint_earned,
        views.Missed: rolls.paint_missed,
        views.Building: building.paint_building,
        views.BugWon: building.paint_bug_won,
    },
    emblem=lambda: art("bug/emblem"),
    poster=lambda pose: art(f"bug/poster-{pose}"),
    tidy=_tidy,
    picture=pieces.picture,
    token=pieces.token,
    refusals={CootieReason.WRONG_PART: lambda: badged(art("parts/heap"), art("signs/cross"))},
)
