"""Buggo's scoreboard: the piles and the turn so far. Nothing of the tiles that lie face down."""

from dataclasses import replace

from kidgames.core.match import Match
from kidgames.core.tags import Tag, Tags
from kidgames.games.buggo import views
from kidgames.games.buggo.pieces import CardTag, Face, TileTag
from kidgames.games.buggo.rules import Buggo, How, uses_tagged_cards
from kidgames.games.buggo.tiles import SPIDERS_TO_END, count
from kidgames.table.state import Table
from kidgames_firmware.locales import say, words
from kidgames_firmware.web import pictures
from kidgames_firmware.web.scoreboard import Board, Seat, Thing, plain


def scoreboard(match: Match[Buggo], table: Table) -> Board:
    board = plain(match)
    game = match.state
    seats = tuple(_seat(seat, *game.score(n)) for n, seat in enumerate(board.seats, 1))
    says, stage = _turn(match, table.tags)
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


def _turn(match: Match[Buggo], tags: Tags) -> tuple[str, tuple[Thing, ...]]:
    game = match.state
    if match.over:
        return words("board-buggo-over"), ()
    if game.card is Face.SPIDER:
        return words("board-buggo-find-spider"), _laid(CardTag(game.card))
    if game.card:
        turned = views.pictured(match, tags, game.tiles.face_up)
        id = "board-buggo-find-more" if turned else "board-buggo-find"
        return words(id, count=game.card.bugs - game.found), _laid(CardTag(game.card), *turned)
    last = views.pictured(match, tags, game.ending.tiles if game.ending else ())
    if game.owes:
        return words("board-buggo-give-back"), _laid(*last)
    draw = words("board-buggo-tap-card" if uses_tagged_cards(match.setup) else "board-buggo-press")
    if game.ending and last and game.ending.how is not How.SKIPPED:
        ending = words(f"board-buggo-{game.ending.how}", player=match.player(game.ending.seat))
        return f"{ending} {draw}", _laid(*last)
    return draw, (Thing(pictures.address("card-back")),)


def _laid(*pieces: Tag) -> tuple[Thing, ...]:
    return tuple(
        Thing(pictures.tag(piece), say(piece.name), "tile" if isinstance(piece, TileTag) else "")
        for piece in pieces
    )
