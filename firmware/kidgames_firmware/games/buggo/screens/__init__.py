"""Buggo's screens."""

from collections.abc import Callable

from kidgames.games.buggo import views
from kidgames.games.buggo.pieces import Face, TileTag
from kidgames.games.buggo.rules import BuggoReason
from kidgames_firmware.games.buggo.screens import book, endings, pieces, turns, won
from kidgames_firmware.games.buggo.screens.pieces import art, tile
from kidgames_firmware.screen.game_screens import GameScreens
from kidgames_firmware.screen.pictures import badged
from kidgames_firmware.screen.sprite import Sprite, dotted, row, stack, threes


def _tidy(pose: int) -> Sprite:
    down = art("pieces/face-down-13")
    last = down if pose else dotted(down)
    table = stack(threes([down] * 8 + [last], 2))
    return row((tile(TileTag(Face.THREE), 31), art("signs/turn-over"), table), 9)


def _marked(picture: str, badge: str = "signs/cross") -> Callable[[], Sprite]:
    return lambda: badged(art(picture), art(badge))


SCREENS = GameScreens(
    painters={
        views.Drawing: turns.paint_drawing,
        views.CardDrawn: turns.paint_card_drawn,
        views.Searching: turns.paint_searching,
        views.Owing: turns.paint_owing,
        views.Stopping: endings.paint_stopping,
        views.TurnEnded: endings.paint_turn_ended,
        views.TilesWon: won.paint_tiles_won,
        views.BugBook: book.paint_bug_book,
    },
    emblem=lambda: art("spider/middle"),
    poster=lambda pose: art(f"spider/large-{pose}"),
    tidy=_tidy,
    picture=pieces.picture,
    token=pieces.token,
    refusals={
        BuggoReason.DRAW_FIRST: _marked("pieces/tile-large"),
        BuggoReason.WRONG_DECK: _marked("pieces/deck-large"),
        BuggoReason.TURN_ONE_FIRST: _marked("signs/button-0"),
        BuggoReason.ALREADY_TURNED: _marked("pieces/face-up-large"),
        BuggoReason.IN_A_PILE: _marked("pieces/pile-large"),
        BuggoReason.NOT_YOURS: _marked("pieces/table-large"),
        BuggoReason.GIVE_BACK_FIRST: _marked("spider/middle", "pieces/face-down-9"),
        BuggoReason.NONE_LEFT: _marked("pieces/face-down-21"),
        BuggoReason.ALREADY_THERE: _marked("pieces/pile-large", "signs/tick"),
    },
)
