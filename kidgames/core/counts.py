"""Counting piles: what a game with piles gives the table, and what the box shows meanwhile."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from kidgames.core.match import Match
from kidgames.core.messages import Message, Text
from kidgames.core.moves import Move
from kidgames.core.players import Player
from kidgames.core.tags import Tag
from kidgames.core.views import GamePicture, View


@dataclass(frozen=True)
class Owner:
    """Whose pile it is."""

    seat: int
    name: Message
    picture: Player | GamePicture


@dataclass(frozen=True)
class Piece:
    tag: Tag
    # None for one that was added by its picture.
    label: str | None = None


# By seat.
Counted: TypeAlias = Mapping[int, tuple[Piece, ...]]


@dataclass(frozen=True)
class Tally:
    pieces: int
    # How many of them are of the kind that breaks a tie.
    special: int


class Piles(ABC):
    """A game's piles, as far as a count needs to know them."""

    # A small mark for the kind of piece that breaks a tie.
    special: GamePicture

    @abstractmethod
    def owners(self, match: Match[Any]) -> tuple[Owner, ...]: ...

    @abstractmethod
    def pictures(self, match: Match[Any]) -> tuple[Tag, ...]:
        """What can be added by its picture."""

    @abstractmethod
    def piece(self, match: Match[Any], label: str) -> Piece: ...

    @abstractmethod
    def tally(self, match: Match[Any], seat: int) -> Tally: ...

    @abstractmethod
    def worded(self, tally: Tally) -> Message: ...

    @abstractmethod
    def move(self, counted: Counted) -> Move:
        """The one move that gives these piles exactly these pieces."""

    @abstractmethod
    def consequence(self, before: Match[Any], after: Match[Any]) -> Message | None:
        """What that move does besides changing the piles, in a few words."""


@dataclass(frozen=True)
class TappingPile(View):
    """Tap every piece of this pile. ROLL says that it is done; MENU has the other ways."""

    owner: Owner
    pieces: tuple[Tag, ...]
    note: Text = ""


@dataclass(frozen=True)
class PileChange:
    owner: Owner
    before: Tally
    after: Tally


@dataclass(frozen=True)
class BeforeAndAfter(View):
    """Every pile, counted or not. MENU says yes, and ROLL counts some more."""

    piles: tuple[PileChange, ...]
    special: GamePicture
    consequence: Message | None = None
