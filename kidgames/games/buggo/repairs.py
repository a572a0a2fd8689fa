"""Buggo for the grown-up: the repairs on offer, and what an undo moves on the real table."""

from collections import Counter

from kidgames.core.game import Repair
from kidgames.core.match import Match
from kidgames.core.messages import Message, message
from kidgames.core.tags import Tags
from kidgames.core.views import Icon, MoveBack, Picture
from kidgames.games.buggo import views
from kidgames.games.buggo.pieces import CardTag, Face, TileTag
from kidgames.games.buggo.rules import TABLE, Buggo, uses_tagged_cards
from kidgames.games.buggo.tiles import Pile


def on_offer(match: Match[Buggo]) -> tuple[Repair, ...]:
    places = [
        _place(match, message("player", player=player), player, str(player.seat))
        for player in match.players
    ]
    places.append(_place(match, message("repair-the-table"), views.TABLE, TABLE))
    entered = _by_picture(match, "repair-enter-this", "enter")
    lost = _by_picture(match, "repair-lost-this", "lost")
    return (
        Repair(message("repair-enter"), views.ENTER_TILE, options=entered),
        Repair(message("repair-piles"), views.FIX_PILES, options=tuple(places)),
        Repair(message("repair-lost"), views.TILE_LOST, options=lost),
    )


def _place(match: Match[Buggo], label: Message, picture: Picture, where: str) -> Repair:
    if where == TABLE:
        options = _by_picture(match, "repair-found-this", "add", where)
    else:
        empty = Repair(message("repair-empty"), Icon.FORGET, ("empty", where))
        options = (*_by_picture(match, "repair-add-this", "add", where), empty)
    return Repair(label, picture, options=options, tapped=lambda tile: ("place", tile, where))


def _by_picture(match: Match[Buggo], label: str, verb: str, *rest: str) -> tuple[Repair, ...]:
    tiles = (TileTag(face) for face in Face if face in match.state.tiles.faces.values())
    return tuple(
        Repair(message(label, tile=tile.name), tile, (verb, tile.value, *rest)) for tile in tiles
    )


def moved_back(match: Match[Buggo], earlier: Match[Buggo], tags: Tags) -> tuple[MoveBack, ...]:
    def more(tiles: Pile, than: Pile) -> tuple[TileTag, ...]:
        return views.pictured(match, tags, _more(tiles, than))

    now, then = match.state.tiles, earlier.state.tiles
    moves = [
        MoveBack(more((*now.face_up, *now.held), (*then.face_up, *then.held)), views.FACE_DOWN),
        MoveBack(more(then.face_up, now.face_up), views.FACE_UP),
    ]
    for player in match.players:
        given_back = more(then.pile(player.seat), now.pile(player.seat))
        moves.append(MoveBack(given_back, views.PILE, player))
    card = match.state.card
    if card and not earlier.state.card and uses_tagged_cards(match.setup):
        moves.append(MoveBack((CardTag(card),), views.DECK))
    return tuple(move for move in moves if move.pieces)


def _more(tiles: Pile, than: Pile) -> Pile:
    """Counted by face, since a stand-in and a labelled tile may be the same real one."""
    surplus = Counter(tile.face for tile in tiles) - Counter(tile.face for tile in than)
    found = []
    for tile in sorted(tiles, key=than.__contains__):
        if surplus[tile.face]:
            surplus[tile.face] -= 1
            found.append(tile)
    return tuple(found)
