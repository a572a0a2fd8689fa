"""Cootie's screens."""

from kidgames.games.cootie import views
from kidgames.games.cootie.rules import Bug
from kidgames_firmware.games.cootie.screens import bug, building, pieces, roll_off, rolls
from kidgames_firmware.games.cootie.screens.pieces import art
from kidgames_firmware.screen.game_screens import GameScreens
from kidgames_firmware.screen.prompts import in_hand
from kidgames_firmware.screen.sprite import Sprite, row, stack


def _tidy(pose: int) -> Sprite:
    leg = in_hand(art("parts/leg-middle"))
    moving = stack((Sprite(26, leg.height).under(leg, 4 * pose, 0), art("signs/arrow-large")), 3)
    return row((bug.drawn(Bug(parts=(1, 1, 1, 0, 1, 4))), moving, art("parts/board-large")), 3)


SCREENS = GameScreens(
    painters={
        views.RollOff: roll_off.paint_roll_off,
        views.RolledOff: roll_off.paint_rolled_off,
        views.Tumbling: rolls.paint_tumbling,
        views.Earned: rolls.paint_earned,
        views.Missed: rolls.paint_missed,
        views.Building: building.paint_building,
        views.Wearing: building.paint_wearing,
        views.BugWon: building.paint_bug_won,
    },
    emblem=lambda: art("bug/emblem"),
    poster=lambda pose: art(f"bug/poster-{pose}"),
    tidy=_tidy,
    picture=pieces.picture,
    token=pieces.token,
)
