"""Buggo's rules, as the moves of a record."""

from __future__ import annotations

from dataclasses import replace

from kidgames.core.moves import Move, Reason, Refused, Setup
from kidgames.core.problem import Problem
from kidgames.games.buggo import repairs, turns
from kidgames.games.buggo.state import Position
from kidgames.games.buggo.tiles import Tile, Tiles, read_set
from kidgames.pieces import Face


def _deck(numbers: int, spiders: int) -> tuple[Face, ...]:
    return tuple(face for face in Face for _ in range(numbers if face.bugs else spiders))


DECKS = {"standard": _deck(9, spiders=10), "little-ones": _deck(7, spiders=20)}

_FACES = {face.value: face for face in Face}


class Buggo(Position):
    def play(self, move: Move) -> Buggo | Refused:
        if (seat := self.turn) is None:
            return Refused(Reason.GAME_OVER)
        match move:
            case ("flip" | "return", label) | ("place", label, _) if label not in self.tiles.faces:
                return Refused(Reason.NOT_IN_GAME)
            case ("draw", card) if card in _FACES:
                return _counted(turns.draw(self, _FACES[card]))
            case ("flip", label):
                return _counted(turns.flip(self, seat, self._tile(label)))
            case ("stop",):
                return _counted(turns.stop(self, seat))
            case ("return", label):
                return _counted(turns.give_back(self, seat, self._tile(label)))
            case ("skip",):
                return repairs.skip(self, seat)
            case ("leave", who):
                return repairs.leave(self, who)
            case ("enter", face) if face in _FACES:
                return repairs.enter(self, seat, _FACES[face])
            case ("lost", face) if face in _FACES:
                return repairs.lose(self, seat, _FACES[face])
            case ("place", label, where):
                return repairs.place(self, self._tile(label), where)
            case ("add", face, where) if face in _FACES:
                return repairs.place(self, Tile(_FACES[face]), where)
            case ("empty", who):
                return repairs.empty(self, who)
            case ("finish",):
                return replace(self, ending=None).scored()
        return Refused(Reason.NOT_A_MOVE)

    def details(self) -> dict[str, object]:
        card = self.card and (self.card.bugs or self.card.value)
        return {"card": card, "found": self.found}

    def holdings(self, seat: int) -> dict[str, object]:
        tiles, spiders = self.score(seat)
        return {"tiles": tiles, "spiders": spiders}

    def _tile(self, label: str) -> Tile:
        return Tile(self.tiles.faces[label], label)


def start(setup: Setup) -> Buggo:
    return Buggo(Tiles(read_set(setup.extras.get("tiles", ())), piles=((),) * setup.players))


def check_cards(words: tuple[str, ...]) -> None:
    if words not in (("box",), ("tagged",)):
        raise Problem('say whose cards are used: "cards box" or "cards tagged".')


def _counted(game: Buggo | Refused) -> Buggo | Refused:
    return game if isinstance(game, Refused) else replace(game, moves=game.moves + 1)
