"""Buggo's scoreboard: the piles and the turn so far. Nothing of the tiles that lie face down."""

from dataclasses import replace

from kidgames.core.match import Match
from kidgames.core.tags import Tag
from kidgames.core.views import View
from kidgames.games.buggo import views
from kidgames.games.buggo.pieces import CardTag, Face, TileTag
from kidgames.games.buggo.rules import Buggo, How
from kidgames.games.buggo.tiles import SPIDERS_TO_END, count
from kidgames.table.state import Table, game_of
from kidgames_firmware.locales import say, words
from kidgames_firmware.web import pictures
from kidgames_firmware.web.scoreboard import Board, Seat, Thing, plain


def scoreboard(match: Match[Buggo], table: Table) -> Board:
    board = plain(match)
    game = match.state
    seats = tuple(_seat(seat, *game.score(n)) for n, seat in enumerate(board.seats, 1))
    says, stage = _turn(game_of(match).prompt(match, table.tags).view, game)
    caught = count(game.tiles.held, Face.SPIDER)
    title = words("board-buggo-title", title=board.title, caught=caught, count=SPIDERS_TO_END)
    return Board(title, board.headline, says, seats, stage)


def _seat(seat: Seat, tiles: int, spiders: int) -> Seat:
    spider = Thing(pictures.tag(TileTag(Face.SPIDER)), look="tile")
    face_down = Thing(pictures.address("tile-back"), look="tile")
    pile = (spider,) * spiders + (face_down,) * (tiles - spiders)
    caption = words("board-buggo-under-score", count=tiles)
    if spiders:
        caption = words("board-buggo-and-spiders", tiles=caption, count=spiders)
    return replace(seat, score=tiles, caption=caption, things=pile)


def _turn(view: View, game: Buggo) -> tuple[str, tuple[Thing, ...]]:
    match view:
        case views.Searching(card=Face.SPIDER):
            return words("board-buggo-find-spider"), _laid(CardTag(Face.SPIDER))
        case views.Searching(card=card, turned=turned):
            id = "board-buggo-find-more" if turned else "board-buggo-find"
            return words(id, count=card.bugs - game.found), _laid(CardTag(card), *turned)
        case views.Owing(turned=turned):
            return words("board-buggo-give-back"), _laid(*turned)
        case views.Drawing(tagged=tagged, last=last):
            draw = words("board-buggo-tap-card" if tagged else "board-buggo-press")
            if last and last.tiles and last.how is not How.SKIPPED:
                ending = words(f"board-buggo-{last.how}", player=last.player)
                return f"{ending} {draw}", _laid(*last.tiles)
            return draw, (Thing(pictures.address("card-back")),)
    return words("board-buggo-over"), ()


def _laid(*pieces: Tag) -> tuple[Thing, ...]:
    return tuple(
        Thing(pictures.tag(piece), say(piece.name), "tile" if isinstance(piece, TileTag) else "")
        for piece in pieces
    )
