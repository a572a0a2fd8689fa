"""What a grown-up does when the box and the real table disagree. Each repair is a move."""

from dataclasses import replace

from kidgames.core.moves import Reason, Refused, leaver, seat_in_play
from kidgames.games.buggo.state import How
from kidgames.games.buggo.tiles import Tile, Tiles, count, without, without_any
from kidgames.games.buggo.turns import P, flip, give_back
from kidgames.pieces import Face

TABLE = "table"


def skip(game: P, seat: int) -> P:
    return game.ended(seat, How.SKIPPED)


def leave(game: P, word: str) -> P | Refused:
    seat = leaver(word, len(game.tiles.piles), game.left)
    if isinstance(seat, Refused):
        return seat
    game = replace(game, left=game.left | {seat})
    return skip(game, seat) if game.turn == seat else game


def enter(game: P, seat: int, face: Face) -> P | Refused:
    """A tile whose sticker is dead, turned or given back."""
    return (give_back if game.owes else flip)(game, seat, Tile(face))


def lose(game: P, seat: int, face: Face) -> P | Refused:
    """Take a tile out of the game. One lost from the pile of a player who owes pays the debt."""
    tiles, pile = game.tiles, game.tiles.pile(seat)
    if game.owes and count(pile, face):
        tiles, game = tiles.with_pile(seat, without_any(pile, face)), game.passed(seat)
    elif not tiles.face_down(face):
        return Refused(Reason.NONE_LEFT)
    return replace(game, tiles=replace(tiles, lost=(*tiles.lost, Tile(face))))


def place(game: P, tile: Tile, where: str) -> P | Refused:
    """A tile belongs in a seat's pile, or face down on the table."""
    tiles = game.tiles
    if where == TABLE:
        moved = _put_down(tiles, tile)
        if moved == tiles and Tile(tile.face) in tiles.lost:
            moved = replace(tiles, lost=without(tiles.lost, Tile(tile.face)))
        return Refused(Reason.ALREADY_THERE) if moved == tiles else _mended(game, moved)
    seat = seat_in_play(where, len(tiles.piles), ())
    if isinstance(seat, Refused):
        return seat
    if tile.label and tile in tiles.pile(seat):
        return Refused(Reason.ALREADY_THERE)
    # It may be the very tile that a stand-in is there for, and must not then count twice.
    if tile.label and Tile(tile.face) in tiles.pile(seat) and _put_down(tiles, tile) == tiles:
        tiles = tiles.with_pile(seat, without(tiles.pile(seat), Tile(tile.face)))
    if not (lifted := _put_down(tiles, tile).lifted(tile.face)):
        return Refused(Reason.NONE_LEFT)
    return _mended(game, lifted.with_pile(seat, (*lifted.pile(seat), tile)))


def empty(game: P, word: str) -> P | Refused:
    """Forget a whole pile, so that it can be tapped in again."""
    seat = seat_in_play(word, len(game.tiles.piles), ())
    if isinstance(seat, Refused):
        return seat
    if not game.tiles.pile(seat):
        return Refused(Reason.NOT_NOW)
    return _mended(game, game.tiles.with_pile(seat, ()))


def _put_down(tiles: Tiles, tile: Tile) -> Tiles:
    if not tile.label:
        return tiles
    face_up, *piles = (
        tuple(other for other in pile if other != tile) for pile in (tiles.face_up, *tiles.piles)
    )
    return replace(tiles, face_up=face_up, piles=tuple(piles))


def _mended(game: P, tiles: Tiles) -> P:
    game = replace(game, tiles=tiles, ending=None)
    if game.owes and game.turn and not tiles.pile(game.turn):
        game = game.passed(game.turn)
    return game.checked()
