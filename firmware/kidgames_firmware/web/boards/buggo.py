"""Buggo's scoreboard: the piles and the turn so far. Nothing of the tiles that lie face down."""

from dataclasses import replace

from kidgames.core.match import Match
from kidgames.core.tags import CardTag, Tag, TileTag, name_of
from kidgames.core.views import View
from kidgames.games.buggo import shows, views
from kidgames.games.buggo.rules import Buggo
from kidgames.games.buggo.state import How
from kidgames.games.buggo.tiles import SPIDERS_TO_END, count
from kidgames.pieces import Face
from kidgames.table.state import Table
from kidgames_firmware.web import pictures
from kidgames_firmware.web.boards.board import Board, Seat, Thing, called, plain

_ENDINGS = {
    How.EXACT: "Just right! {} keeps them.",
    How.STOPPED: "{} stopped, and keeps them.",
    How.CAUGHT: "{} caught a spider!",
    How.TOO_MANY: "Too many. {} turns them back.",
    How.SPIDER: "The spider! {} turns them back.",
    How.NO_SPIDER: "No spider. {} turns it back.",
    How.GAVE_BACK: "{} puts a tile back.",
}


def board(match: Match[Buggo], table: Table) -> Board:
    base, game = plain(match), match.state
    seats = tuple(_seat(seat, *game.score(n)) for n, seat in enumerate(base.seats, 1))
    says, stage = _turn(shows.prompt(match, table.tags).view, game)
    caught = f"{count(game.tiles.held, Face.SPIDER)} of {SPIDERS_TO_END} spiders caught"
    return Board(f"{base.title} \u00b7 {caught}", base.headline, says, seats, stage)


def _seat(seat: Seat, tiles: int, spiders: int) -> Seat:
    spider = Thing(pictures.tag(TileTag(Face.SPIDER)), look="tile")
    pile = (spider,) * spiders + (Thing(pictures.TILE_BACK, look="tile"),) * (tiles - spiders)
    among = f", {spiders}\u00a0spider{'s' * (spiders > 1)}" if spiders else ""
    return replace(seat, score=tiles, caption=f"tile{'s' * (tiles != 1)}{among}", things=pile)


def _turn(view: View, game: Buggo) -> tuple[str, tuple[Thing, ...]]:
    match view:
        case views.Searching(card=Face.SPIDER):
            return "Find a spider!", _laid(CardTag(Face.SPIDER))
        case views.Searching(card=card, turned=turned):
            more = card.bugs - game.found
            says = f"Find {more} {'more ' * bool(turned)}bug{'s' * (more > 1)}."
            return says + " Or hold to stop." * bool(turned), _laid(CardTag(card), *turned)
        case views.Owing(turned=turned):
            return "The spider! Give back one of your tiles.", _laid(*turned)
        case views.Drawing(tagged=tagged, last=last):
            draw = "Tap a card." if tagged else "Press the big button for a card."
            if last and last.tiles and last.how in _ENDINGS:
                return f"{_ENDINGS[last.how].format(called(last.player))} {draw}", _laid(
                    *last.tiles
                )
            return draw, (Thing(pictures.CARD_BACK),)
    return "The most tiles win; spiders break a tie.", ()


def _laid(*pieces: Tag) -> tuple[Thing, ...]:
    return tuple(
        Thing(pictures.tag(piece), name_of(piece), "tile" if isinstance(piece, TileTag) else "")
        for piece in pieces
    )
