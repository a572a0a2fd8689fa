"""Buggo at one moment, and the ways a turn and the game end."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from kidgames.core.moves import next_seat
from kidgames.games.buggo.tiles import SPIDERS_TO_END, Pile, Tiles, count
from kidgames.pieces import Face


class How(StrEnum):
    """How a turn ended."""

    EXACT = "exact"
    STOPPED = "stopped"
    CAUGHT = "caught"
    TOO_MANY = "too-many"
    SPIDER = "spider"
    NO_SPIDER = "no-spider"
    GAVE_BACK = "gave-back"
    SKIPPED = "skipped"

    @property
    def keeps(self) -> bool:
        return self in (How.EXACT, How.STOPPED, How.CAUGHT)


@dataclass(frozen=True)
class Ending:
    """What to do with the real tiles: `seat` keeps them, or they go back face down."""

    seat: int
    how: How
    tiles: Pile


@dataclass(frozen=True)
class Position:
    tiles: Tiles
    turn: int | None = 1
    card: Face | None = None
    # Whether the player has met the spider and has yet to give a tile back.
    owes: bool = False
    # The last turn's ending, until the next draw.
    ending: Ending | None = None
    left: frozenset[int] = frozenset()
    winners: tuple[int, ...] = ()
    moves: int = 0
    draws: int = 0

    @property
    def waiting_for(self) -> str | None:
        if self.turn is None:
            return None
        return "return" if self.owes else "flip" if self.card else "draw"

    @property
    def found(self) -> int:
        return sum(tile.face.bugs for tile in self.tiles.face_up)

    @property
    def seats(self) -> list[int]:
        return [seat for seat in range(1, len(self.tiles.piles) + 1) if seat not in self.left]

    def score(self, seat: int) -> tuple[int, int]:
        """Tiles, then spiders to break a tie."""
        pile = self.tiles.pile(seat)
        return len(pile), count(pile, Face.SPIDER)

    def ended(self, seat: int, how: How) -> Self:
        """The face-up tiles are kept or turned back, and the turn passes unless a tile is owed."""
        turned, pile = self.tiles.face_up, self.tiles.pile(seat)
        tiles = replace(self.tiles, face_up=()).with_pile(seat, pile + turned * how.keeps)
        game = replace(self, tiles=tiles, card=None, ending=Ending(seat, how, turned))
        if how is How.SPIDER and pile:
            return replace(game, owes=True)
        return game.passed(seat).checked()

    def passed(self, seat: int) -> Self:
        return replace(self, turn=next_seat(seat, len(self.tiles.piles), self.left), owes=False)

    def checked(self) -> Self:
        """Over, if the players between them hold enough spiders."""
        return self.scored() if count(self.tiles.held, Face.SPIDER) >= SPIDERS_TO_END else self

    def scored(self) -> Self:
        best = max(map(self.score, self.seats))
        winners = tuple(seat for seat in self.seats if self.score(seat) == best)
        tiles = replace(self.tiles, face_up=())
        return replace(self, tiles=tiles, turn=None, card=None, owes=False, winners=winners)
