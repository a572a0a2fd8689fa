"""Buggo for the grown-up: the repairs on offer, and what an undo moves on the real table."""

from collections import Counter

from kidgames.core.game import Repair
from kidgames.core.match import Match
from kidgames.core.tags import CardTag, TileTag, name_of
from kidgames.core.views import Icon, MoveBack, Picture, Where
from kidgames.games.buggo.repairs import TABLE
from kidgames.games.buggo.rules import Buggo
from kidgames.games.buggo.shows import uses_tagged_cards
from kidgames.games.buggo.tiles import Pile
from kidgames.pieces import Face


def repairs(match: Match[Buggo]) -> tuple[Repair, ...]:
    piles = [_pile(match, p.called, p, str(p.seat)) for p in match.players]
    table = _pile(match, "the table", Icon.TABLE, TABLE)
    return (
        Repair("enter a tile", Icon.ENTER_TILE, options=_by_picture(match, "", "enter")),
        Repair("fix piles", Icon.FIX_PILES, options=(*piles, table)),
        Repair("tile lost", Icon.TILE_LOST, options=_by_picture(match, "lost ", "lost")),
    )


def _pile(match: Match[Buggo], label: str, picture: Picture, where: str) -> Repair:
    if where == TABLE:
        options = _by_picture(match, "found ", "add", where)
    else:
        empty = Repair("empty this pile", Icon.FORGET, ("empty", where))
        options = (*_by_picture(match, "add ", "add", where), empty)
    return Repair(label, picture, options=options, tapped=lambda tile: ("place", tile, where))


def _by_picture(match: Match[Buggo], words: str, verb: str, *rest: str) -> tuple[Repair, ...]:
    tiles = (TileTag(face) for face in Face if face in match.state.tiles.faces.values())
    return tuple(Repair(words + name_of(t), t, (verb, t.face.value, *rest)) for t in tiles)


def moved_back(match: Match[Buggo], earlier: Match[Buggo]) -> tuple[MoveBack, ...]:
    now, then = match.state.tiles, earlier.state.tiles
    moves = [
        MoveBack(_more((*now.face_up, *now.held), (*then.face_up, *then.held)), Where.FACE_DOWN),
        MoveBack(_more(then.face_up, now.face_up), Where.FACE_UP),
        *(
            MoveBack(_more(then.pile(player.seat), now.pile(player.seat)), Where.PILE, player)
            for player in match.players
        ),
    ]
    if (card := match.state.card) and not earlier.state.card and uses_tagged_cards(match):
        moves.append(MoveBack((CardTag(card),), Where.DECK))
    return tuple(move for move in moves if move.pieces)


def _more(tiles: Pile, than: Pile) -> tuple[TileTag, ...]:
    faces = Counter(tile.face for tile in tiles) - Counter(tile.face for tile in than)
    return tuple(map(TileTag, faces.elements()))
