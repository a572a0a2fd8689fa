"""Three questions in pictures: which game, how many players, full or short."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from kidgames.core.moves import Reason
from kidgames.core.players import SHAPES
from kidgames.core.scene import Beat, Tune, cue
from kidgames.core.tags import Tag
from kidgames.core.views import PickGame, PickLength, PickPlayers
from kidgames.games import GAMES
from kidgames.table import play
from kidgames.table.events import Tap
from kidgames.table.meanings import game_of_piece
from kidgames.table.state import Mode, Table

_Answer = TypeVar("_Answer")


class _Choosing(Mode):
    """Nothing has been answered yet."""

    def tap(self, table: Table, tap: Tap) -> Table:
        """A piece preselects its game, and opens its page of that game's book if it has one."""
        tag = table.tags.get(tap.uid)
        name = game_of_piece(tag) if tag else None
        if not tag or not name:
            return table.refusing(Reason.UNKNOWN_TAG)
        table = replace(table.closed(), base=WhichGame(name))
        page = GAMES[name].book_page(tag)
        return table if page is None else table.opened(Book(name, page))


@dataclass(frozen=True)
class WhichGame(_Choosing):
    game: str

    def beat(self, table: Table) -> Beat:
        sound = cue(Tune.STEP, f"game-{self.game}")
        return Beat(PickGame(tuple(GAMES), self.game), sound, lamp=True, expects_tap=True)

    def menu(self, table: Table) -> Table:
        return replace(table.closed(), base=WhichGame(_after(self.game, tuple(GAMES))))

    def roll(self, table: Table) -> Table:
        if notice := play.obstacle(table, self.game):
            return play.not_ready(table, notice)
        players = max(table.choices.players, player_counts(self.game)[0])
        return _picked(table, HowMany(self.game, players), "how-many")


@dataclass(frozen=True)
class HowMany(Mode):
    game: str
    players: int

    def beat(self, table: Table) -> Beat:
        sound = cue(Tune.STEP, f"players-{self.players}")
        seats = tuple(range(1, self.players + 1))
        return Beat(PickPlayers(self.game, self.players), sound, seats=seats, lamp=True)

    def menu(self, table: Table) -> Table:
        players = _after(self.players, player_counts(self.game))
        return replace(table.closed(), base=replace(self, players=players))

    def roll(self, table: Table) -> Table:
        short = GAMES[self.game].short_rules
        if not short:
            return play.begin(table, self.game, self.players)
        was_short = table.choices.rules_of(self.game) == short
        return _picked(table, HowLong(self.game, self.players, was_short), "how-long")


@dataclass(frozen=True)
class HowLong(Mode):
    game: str
    players: int
    short: bool

    def beat(self, table: Table) -> Beat:
        sound = cue(Tune.STEP, "short-game" if self.short else "full-game")
        return Beat(PickLength(self.game, self.short), sound, lamp=True)

    def menu(self, table: Table) -> Table:
        return replace(table.closed(), base=replace(self, short=not self.short))

    def roll(self, table: Table) -> Table:
        short = GAMES[self.game].short_rules
        rules = short if short and self.short else table.choices.full_rules_of(self.game)
        table = table.with_choices(table.choices.with_rules(self.game, rules))
        return play.begin(table, self.game, self.players)


@dataclass(frozen=True)
class Book(_Choosing):
    game: str
    page: int
    closes_after_ms = 20_000

    def beat(self, table: Table) -> Beat:
        return replace(GAMES[self.game].book[self.page], lamp=True, expects_tap=True)

    def menu(self, table: Table) -> Table:
        return table.opened(Book(self.game, (self.page + 1) % len(GAMES[self.game].book)))

    def roll(self, table: Table) -> Table:
        return table.closed()


def in_lobby(table: Table) -> bool:
    return isinstance(table.base, WhichGame | HowMany | HowLong)


def has_answers(table: Table) -> bool:
    return isinstance(table.base, HowMany | HowLong)


def to_lobby(table: Table, game: str | None = None) -> Table:
    table = play.abandoned(table).choosing(put_away=True).closed()
    return replace(table, base=WhichGame(game or table.choices.game), resumed=False)


def offered_by(table: Table, tag: Tag) -> Table | None:
    """After a game, a piece of another game offers that one in place of the rematch."""
    name = game_of_piece(tag)
    match = table.match
    if table.dialog or in_lobby(table) or not match or not match.over:
        return None
    return to_lobby(table, name) if name and name != match.setup.game else None


def player_counts(game: str) -> range:
    return range(1 if GAMES[game].box_can_play else 2, len(SHAPES) + 1)


def _picked(table: Table, question: Mode, phrase: str) -> Table:
    return replace(table.closed(), base=question).with_effects(cue(Tune.PICK, phrase))


def _after(answer: _Answer, answers: Sequence[_Answer]) -> _Answer:
    return answers[(answers.index(answer) + 1) % len(answers)]
