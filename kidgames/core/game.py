"""What a game gives the table: input becomes moves, and moves become things to show."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Generic

from kidgames.core.counts import Piles
from kidgames.core.lessons import Lesson
from kidgames.core.match import Match, S
from kidgames.core.messages import Message, message
from kidgames.core.moves import AnyReason, Move, Reason, Refused, Setup
from kidgames.core.scene import AnyTune, Beat
from kidgames.core.tags import Tag, TagKind, Tags, Uid
from kidgames.core.views import Confirm, MoveBack, Picture


@dataclass(frozen=True)
class Equipment:
    """What a new match takes from the taught tags: its own setup lines, and its pieces' labels."""

    extras: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    labels: Mapping[Uid, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Hold:
    """A move made with ROLL held down, in homes where a toddler's poke must not make it."""

    move: Move
    # In place of the prompt.
    waiting: Beat
    while_held: Beat
    # After a press that was too short.
    hint: Beat


@dataclass(frozen=True)
class Repair:
    """An entry for the menu and the page: a move, a list of further entries, or a count."""

    label: Message
    picture: Picture
    move: Move | None = None
    options: tuple[Repair, ...] = ()
    piles: Piles | None = None
    # Moves that no menu lists, but that a program may ask for through the page's routes.
    unlisted: tuple[Move, ...] = ()


@dataclass(frozen=True)
class Doubt:
    """What a tap means depends on something that only the people at the table can see."""

    question: Confirm
    if_yes: Move | Refused
    if_no: Move | Refused


class Game(ABC, Generic[S]):
    name: ClassVar[str]
    # The first is the lobby's full game, until a family picks another.
    house_rules: ClassVar[tuple[str, ...]] = ("standard",)
    # The lobby's short game, and any others that take its place once a family has picked them.
    short_rules: ClassVar[str | None] = None
    other_short_rules: ClassVar[tuple[str, ...]] = ()
    # The rules under which the children are one team, and those that one child can play alone.
    together_rules: ClassVar[str | None] = None
    solo_rules: ClassVar[str | None] = None
    # Whether its rules give a helping hand to the seats in `Setup.helped`.
    can_help: ClassVar[bool] = False
    # Whether a child alone can play the box, which then does whatever ROLL would do.
    box_can_play: ClassVar[bool] = False
    needs_reader: ClassVar[bool] = False
    tag_kinds: ClassVar[tuple[TagKind, ...]] = ()
    lessons: ClassVar[tuple[Lesson, ...]] = ()
    refusals: ClassVar[tuple[AnyReason, ...]] = ()
    tunes: ClassVar[tuple[AnyTune, ...]] = ()
    # Pages to browse in the lobby; `book_page` says which one a tapped piece opens.
    book: ClassVar[tuple[Beat, ...]] = ()
    # This game's own setup lines in a record, each with a check that raises Problem.
    setup_lines: ClassVar[Mapping[str, Callable[[tuple[str, ...]], object]]] = {}
    # How each move is written, by its first word, for the message about a bad line.
    move_forms: ClassVar[Mapping[str, str]]
    # The first words of moves that only add to the move before them.
    undone_with_previous: ClassVar[tuple[str, ...]] = ()

    @property
    def title(self) -> Message:
        return message(f"game-{self.name}")

    def rules_title(self, rules: str) -> Message:
        return message(f"rules-{self.name}-{rules}")

    @abstractmethod
    def start(self, setup: Setup) -> S: ...

    @abstractmethod
    def prompt(self, match: Match[S], tags: Tags) -> Beat:
        """What to show while waiting; once there are winners, their celebration."""

    @abstractmethod
    def press(self, match: Match[S]) -> Move | Refused:
        """What ROLL means now."""

    @abstractmethod
    def show(self, before: Match[S], after: Match[S], tags: Tags) -> tuple[Beat, ...]:
        """The show for a move that was just made; 1.9 s at most, and longer only for the voice."""

    def tap(self, match: Match[S], uid: Uid, tag: Tag | None) -> Move | Refused:
        return Refused(Reason.NOT_IN_GAME if tag else Reason.UNKNOWN_TAG)

    def hold(self, match: Match[S], tags: Tags) -> Hold | None:
        """What ROLL means now with `stop = "hold"`, if that differs from `press`."""
        return None

    def preparations(self, match: Match[S]) -> tuple[Beat, ...]:
        """What to lay out before the first move, a picture at a time. ROLL moves on."""
        return ()

    def is_lost(self, match: Match[S]) -> bool:
        """Whether the game itself has beaten the children. `prompt` then consoles them."""
        return False

    def book_page(self, tag: Tag) -> int | None:
        return None

    def missing(self, tags: Tags, cards: str, rules: str | None = None) -> tuple[Message, ...]:
        """What has yet to be taught before these house rules, or else any, can be played."""
        return ()

    def taught(self, tags: Tags) -> Message | None:
        """What has been taught for this game, in one short line."""
        return None

    def equipment(self, tags: Tags, cards: str) -> Equipment:
        return Equipment()

    def relabelled(self, match: Match[S], tags: Tags) -> Mapping[Uid, str]:
        """The match's labels after a change of tags."""
        return match.labels

    def moved_back(self, match: Match[S], earlier: Match[S], tags: Tags) -> tuple[MoveBack, ...]:
        """What an undo moves on the real table."""
        return ()

    def repairs(self, match: Match[S]) -> tuple[Repair, ...]:
        """This game's own; every game also has skip, leave and finish."""
        return ()

    def doubt(self, match: Match[S], move: Move) -> Doubt | None:
        """What to ask before making the move that a tap stands for, if anything."""
        return None

    def cannot_end(self, match: Match[S], tags: Tags) -> Message | None:
        """Why play alone can no longer end this match, if so."""
        return None

    def minutes(self, players: int, rules: str) -> int | None:
        """About how long a game takes."""
        return None
