"""What a game gives the table: input becomes moves, and moves become things to show."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Generic

from kidgames.core.match import Match, S
from kidgames.core.moves import Move, Reason, Refused, Setup
from kidgames.core.scene import Beat
from kidgames.core.tags import Tag, Tags, Uid
from kidgames.core.views import MoveBack, Picture


@dataclass(frozen=True)
class Layout:
    """What a new match takes from the taught tags."""

    extras: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    labels: Mapping[Uid, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Hold:
    """A move that needs ROLL held down, so that a stray poke cannot make it."""

    move: Move
    while_held: Beat
    hint: Beat


@dataclass(frozen=True)
class Repair:
    """An entry for the menu and the page: a move, or a list of further entries."""

    label: str
    picture: Picture
    move: Move | None = None
    options: tuple[Repair, ...] = ()
    # While its options are open, a tap on this match's piece makes the move built from its label.
    tapped: Callable[[str], Move] | None = None


class Game(ABC, Generic[S]):
    name: ClassVar[str]
    # The first is the full game; `short_rules` is the lobby's short one.
    house_rules: ClassVar[tuple[str, ...]] = ("standard",)
    short_rules: ClassVar[str | None] = None
    # Whether a child alone can play the box, which then does whatever ROLL would do.
    box_can_play: ClassVar[bool] = False
    needs_reader: ClassVar[bool] = False
    # The kinds of tag that are this game's pieces.
    pieces: ClassVar[tuple[type, ...]] = ()
    # This game's own setup lines in a record, each with a check that raises Problem.
    setup_lines: ClassVar[Mapping[str, Callable[[tuple[str, ...]], object]]] = {}
    # How each move is written, by its first word, for the message about a bad line.
    move_forms: ClassVar[Mapping[str, str]]
    # Moves that belong to the move before them, and are undone with it.
    asides: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def start(self, setup: Setup) -> S: ...

    @abstractmethod
    def prompt(self, match: Match[S], tags: Tags) -> Beat:
        """What to show while waiting; once there are winners, their celebration."""

    @abstractmethod
    def press(self, match: Match[S]) -> Move | Hold | Refused:
        """What ROLL means now."""

    @abstractmethod
    def told(self, before: Match[S], after: Match[S], tags: Tags) -> tuple[Beat, ...]:
        """The show for a move that was just made; 1.9 s at most, so that it is over in 2."""

    def tap(self, match: Match[S], uid: Uid, tag: Tag | None) -> Move | Refused:
        return Refused(Reason.NOT_IN_GAME if tag else Reason.UNKNOWN_TAG)

    def missing(self, tags: Tags, cards: str) -> tuple[str, ...]:
        """What has yet to be taught before this game can be played, in short lines."""
        return ()

    def taught(self, tags: Tags) -> str:
        """What has been taught for this game, in one short line; empty for nothing."""
        return ""

    def lay_out(self, tags: Tags, cards: str) -> Layout:
        return Layout()

    def relabelled(self, match: Match[S], tags: Tags) -> Mapping[Uid, str]:
        """The match's labels after a change of tags."""
        return match.labels

    def moved_back(self, match: Match[S], earlier: Match[S]) -> tuple[MoveBack, ...]:
        """What an undo moves on the real table."""
        return ()

    def repairs(self, match: Match[S]) -> tuple[Repair, ...]:
        """This game's own; every game also has skip, leave and finish."""
        return ()

    def cannot_end(self, match: Match[S]) -> str | None:
        """Why play alone can no longer end this match, if so."""
        return None

    def minutes(self, players: int, rules: str) -> int | None:
        """About how long a game takes."""
        return None
