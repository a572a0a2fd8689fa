"""A turn of Buggo: draw, turn tiles, perhaps stop, perhaps give one back."""

from dataclasses import replace
from typing import TypeVar

from kidgames.core.moves import Reason, Refused
from kidgames.games.buggo.state import Ending, How, Position
from kidgames.games.buggo.tiles import Tile, without, without_any
from kidgames.pieces import Face

P = TypeVar("P", bound=Position)


def draw(game: P, card: Face) -> P | Refused:
    if game.waiting_for != "draw":
        return _too_soon(game)
    return replace(game, card=card, ending=None, draws=game.draws + 1)


def flip(game: P, seat: int, tile: Tile) -> P | Refused:
    if not (card := game.card):
        return _too_soon(game)
    if tile.label and tile in game.tiles.face_up:
        return Refused(Reason.ALREADY_TURNED)
    if tile.label and tile in game.tiles.held:
        return Refused(Reason.IN_A_PILE)
    if not (tiles := game.tiles.lifted(tile.face)):
        return Refused(Reason.NONE_LEFT)
    game = replace(game, tiles=replace(tiles, face_up=(*tiles.face_up, tile)))
    if card is Face.SPIDER:
        return game.ended(seat, How.CAUGHT if tile.face is Face.SPIDER else How.NO_SPIDER)
    if tile.face is Face.SPIDER:
        return game.ended(seat, How.SPIDER)
    if game.found < card.bugs:
        return game
    return game.ended(seat, How.EXACT if game.found == card.bugs else How.TOO_MANY)


def stop(game: P, seat: int) -> P | Refused:
    if not game.card:
        return _too_soon(game)
    if not game.tiles.face_up:
        return Refused(Reason.TURN_ONE_FIRST)
    return game.ended(seat, How.STOPPED)


def give_back(game: P, seat: int, tile: Tile) -> P | Refused:
    if not game.owes:
        return _too_soon(game)
    pile, stand_in = game.tiles.pile(seat), Tile(tile.face)
    if not tile.label and any(own.face is tile.face for own in pile):
        pile = without_any(pile, tile.face)
    elif tile in pile:
        pile = without(pile, tile)
    elif stand_in in pile and tile not in game.tiles.held:
        pile = without(pile, stand_in)
    else:
        return Refused(Reason.NOT_YOURS)
    ending = Ending(seat, How.GAVE_BACK, (tile,))
    return replace(game, tiles=game.tiles.with_pile(seat, pile), ending=ending).passed(seat)


def _too_soon(game: Position) -> Refused:
    if game.owes:
        return Refused(Reason.GIVE_BACK_FIRST)
    return Refused(Reason.NOT_NOW if game.card else Reason.DRAW_FIRST)
