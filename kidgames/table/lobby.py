"""Three questions in pictures: which game, how many players, and full, short or together."""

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
        obstacles = [play.obstacle(table, self.game, rules) for rules in _lengths(table, self.game)]
        if all(obstacles) and obstacles[0]:
            return play.not_ready(table, obstacles[0])
        players = max(table.choices.players, player_counts(self.game)[0])
        return _picked(table, HowMany(self.game, players), "how-many")


@dataclass(frozen=True)
class HowMany(Mode):
    game: str
    players: int

    def beat(self, table: Table) -> Beat:
        alone = play.plays_alone(self.game, self.players)
        sound = cue(Tune.STEP, "just-you" if alone else f"players-{self.players}")
        seats = tuple(range(1, self.players + 1))
        return Beat(PickPlayers(self.game, self.players, alone), sound, seats=seats, lamp=True)

    def menu(self, table: Table) -> Table:
        players = _after(self.players, player_counts(self.game))
        return replace(table.closed(), base=replace(self, players=players))

    def roll(self, table: Table) -> Table:
        offered = _lengths(table, self.game)
        if len(offered) == 1 or play.plays_alone(self.game, self.players):
            return play.begin(table, self.game, self.players)
        ready = [rules for rules in offered if not play.obstacle(table, self.game, rules)]
        last = table.choices.rules_of(self.game)
        rules = last if last in ready else next(iter(ready), offered[0])
        return _picked(table, HowLong(self.game, self.players, offered.index(rules)), "how-long")


@dataclass(frozen=True)
class HowLong(Mode):
    game: str
    players: int
    # Which of the answers, from 0. A grown-up may yet change the rules that it stands for.
    answer: int

    def rules(self, table: Table) -> str:
        return _lengths(table, self.game)[self.answer]

    def beat(self, table: Table) -> Beat:
        short = self.rules(table) == table.choices.short_rules_of(self.game)
        together = self.rules(table) == GAMES[self.game].together_rules
        if together:
            sound = cue(Tune.STEP, "together-game")
        else:
            sound = cue(Tune.STEP, "short-game" if short else "full-game")
        return Beat(PickLength(self.game, short, together), sound, lamp=True)

    def menu(self, table: Table) -> Table:
        answer = (self.answer + 1) % len(_lengths(table, self.game))
        return replace(table.closed(), base=replace(self, answer=answer))

    def roll(self, table: Table) -> Table:
        rules = self.rules(table)
        if notice := play.obstacle(table, self.game, rules):
            return play.not_ready(table, notice)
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
    fewest = 1 if GAMES[game].box_can_play or GAMES[game].solo_rules else 2
    return range(fewest, len(SHAPES) + 1)


def _lengths(table: Table, game: str) -> list[str]:
    """The house rules behind the third question's answers."""
    choices = table.choices
    answers = choices.full_rules_of(game), choices.short_rules_of(game), GAMES[game].together_rules
    return [rules for rules in answers if rules]


def _picked(table: Table, question: Mode, phrase: str) -> Table:
    return replace(table.closed(), base=question).with_effects(cue(Tune.PICK, phrase))


def _after(answer: _Answer, answers: Sequence[_Answer]) -> _Answer:
    return answers[(answers.index(answer) + 1) % len(answers)]
