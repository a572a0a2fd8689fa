"""A match at the table, whatever the game: from its start, through the win, to the rematch."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from kidgames.core.game import Hold
from kidgames.core.match import Match
from kidgames.core.messages import Message, message
from kidgames.core.moves import ABANDON, BOX_SEAT, Move, Reason, Refused, Setup
from kidgames.core.scene import Beat, Cue, Tune, cue
from kidgames.core.views import HOLD_MS, Emblem, Fault, Icon, Notice, Tidy, Trouble
from kidgames.games import GAMES
from kidgames.table.dialogs import Announcement
from kidgames.table.doubts import Doubting
from kidgames.table.effects import Declined
from kidgames.table.events import Tap
from kidgames.table.state import Mode, Table, game_of

# Long enough to see whose turn it is.
BOX_THINKS_MS = 1500
# A child who keeps poking still gets the party, and sees the picture of tidying up.
CELEBRATION_MS = 3000
TIDY_MS = 1000


@dataclass(frozen=True)
class Playing(Mode):
    # Whether the winner has made way for putting the pieces back.
    tidying: bool = False
    hold: Hold | None = None
    held_at: int = 0

    def beat(self, table: Table) -> Beat:
        match = current(table)
        game = game_of(match)
        if self._tidying(match):
            return Beat(Tidy(game.name), lamp=True)
        if self.hold:
            return self.hold.while_held
        # With no reader working, a game that can do without it asks for no taps.
        beat = game.prompt(match, table.tags if table.can_read else {})
        if match.over:
            return replace(beat, cue=Cue(), lamp=True)
        if hold := _hold(table):
            beat = hold.waiting
        if beat.expects_tap and not table.can_read:
            trouble = Trouble(Fault.READER, match.player(match.state.turn))
            sound = cue(Tune.TROUBLE, "reader-trouble")
            return replace(beat, view=trouble, cue=sound, reminder=None, wanted=Icon.WAIT)
        return beat

    def roll(self, table: Table) -> Table:
        match = current(table)
        if self._tidying(match):
            children = 1 if match.setup.box else match.setup.players
            return begin(table, match.setup.game, children, laid_out=match.setup.rules)
        if match.over:
            return _tidy(table)
        if match.box_to_move:
            return table
        return self._press(table)

    def roll_up(self, table: Table) -> Table:
        return replace(table, base=Playing()).showing(self.hold.hint) if self.hold else table

    def tap(self, table: Table, tap: Tap) -> Table:
        match = current(table)
        move = game_of(match).tap(match, tap.uid, table.tags.get(tap.uid))
        table = replace(table, base=replace(self, hold=None))
        if match.box_to_move or self._tidying(match):
            return table.refusing(Reason.GAME_OVER if match.over else Reason.NOT_NOW)
        if not isinstance(move, Refused) and (doubt := game_of(match).doubt(match, move)):
            return table.opened(Doubting(doubt, tap.uid, make))
        return make(table, move)

    def due(self, table: Table) -> int | None:
        if self.hold:
            return self.held_at + HOLD_MS
        if table.show or table.instructing or not current(table).box_to_move:
            return None
        return table.waiting_since + round(BOX_THINKS_MS * table.pace.show)

    def tick(self, table: Table) -> Table:
        return make(table, self.hold.move) if self.hold else self._press(table)

    def _press(self, table: Table) -> Table:
        if hold := _hold(table):
            return replace(table, base=Playing(hold=hold, held_at=table.pressed_at), show=())
        match = current(table)
        return make(table, game_of(match).press(match))

    def _tidying(self, match: Match[Any]) -> bool:
        return match.over and (self.tidying or not _has_finale(match))


@dataclass(frozen=True)
class Preparing(Mode):
    """Before the first move, the game pictures what to lay out."""

    step: int = 0

    def beat(self, table: Table) -> Beat:
        return self._steps(table)[self.step]

    def roll(self, table: Table) -> Table:
        following = self.step + 1
        base = Preparing(following) if following < len(self._steps(table)) else Playing()
        return replace(table.closed(), base=base, resumed=False).with_effects(cue(Tune.PICK))

    def tap(self, table: Table, tap: Tap) -> Table:
        """Pieces that are being sorted stray over the reader. Only a first move counts."""
        match = current(table)
        move = game_of(match).tap(match, tap.uid, table.tags.get(tap.uid))
        return make(table, move) if move in match.state.legal_moves() else table

    def _steps(self, table: Table) -> tuple[Beat, ...]:
        match = current(table)
        return game_of(match).preparations(match)


def first_mode(match: Match[Any]) -> Mode:
    """For a match that is new, or that the box has come back to."""
    if not match.length and game_of(match).preparations(match):
        return Preparing()
    return Playing()


def _has_finale(match: Match[Any]) -> bool:
    """One that a grown-up cut short with no winner has none."""
    return bool(match.state.winners) or game_of(match).is_lost(match)


def current(table: Table) -> Match[Any]:
    assert table.match, "only a table with a match is in play"
    return table.match


def _hold(table: Table) -> Hold | None:
    match = current(table)
    return game_of(match).hold(match, table.tags) if table.stop == "hold" else None


def make(table: Table, move: Move | Refused) -> Table:
    """Make a move and show its result, or refuse it."""
    before = current(table)
    after = move if isinstance(move, Refused) else before.play(move)
    if isinstance(after, Refused):
        return table.refusing(after.reason).with_effects(
            Declined(message(f"why-{after.reason.id}"))
        )
    game = game_of(before)
    # A quick child taps the next piece while this result is still on show.
    expects_tap = not after.over and game.prompt(after, table.tags).expects_tap
    beats = tuple(
        replace(beat, expects_tap=expects_tap, ms=_paced(beat, table))
        for beat in game.show(before, after, table.tags)
    )
    # The same part tapped twice is welcome, but is nothing to log.
    if after.state != before.state:
        table = table.with_match(after)
    table = replace(table, base=Playing(), resumed=False, reminders=0, waiting_since=table.now)
    table = replace(table, presses_wait=not table.pace.may_interrupt)
    if after.over and not before.over:
        if not _has_finale(after):
            return _tidy(table.closed())
        beats += (replace(game.prompt(after, table.tags), ms=CELEBRATION_MS),)
        table = table.closed()
    return table.showing(*beats, busy=True)


def _paced(beat: Beat, table: Table) -> int:
    # The motion that hides a save is timed to its tune.
    return beat.ms if beat.hides_save else round(beat.ms * table.pace.show)


def obstacle(table: Table, name: str, rules: str | None = None) -> Notice | None:
    """Why this game cannot start, if so, under these house rules or else the chosen ones."""
    game = GAMES[name]
    title = message("game-needs", game=game.title)
    if game.needs_reader and not table.can_read:
        why = message("reader-silent" if table.settings.has_reader else "reader-none")
        return Notice(title, Fault.READER, (why,))
    if missing := game.missing(table.tags, table.cards, rules or table.choices.rules_of(name)):
        # A notice has four lines, and the advice takes two.
        lines = (*missing, message("go-and-teach")) if len(missing) <= 2 else missing[:4]
        return Notice(title, Emblem(name), lines)
    return None


def in_one_line(notice: Notice) -> Message:
    return message("notice-in-one-line", title=notice.title, lines=notice.lines)


def not_ready(table: Table, notice: Notice) -> Table:
    why = Declined(in_one_line(notice))
    return table.opened(Announcement(notice, cue(Tune.NOT_THAT, "ask-a-grown-up"))).with_effects(
        why
    )


def plays_alone(name: str, children: int) -> bool:
    """One child plays the box, if the box can play."""
    return children == 1 and not GAMES[name].box_can_play


def begin(table: Table, name: str, children: int, laid_out: str | None = None) -> Table:
    """Start a match under the chosen house rules, or under those for a child alone.

    In a rematch, the pieces for the rules `laid_out` are on the table already.
    """
    game = GAMES[name]
    alone = plays_alone(name, children)
    rules = game.solo_rules if alone and game.solo_rules else table.choices.rules_of(name)
    if notice := obstacle(table, name, rules):
        return not_ready(table, notice)
    box = children == 1 and not alone
    equipment = game.equipment(table.tags, table.cards)
    setup = Setup(
        name,
        players=2 if box else children,
        rules=rules,
        names=table.choices.names,
        box=box,
        extras=equipment.extras,
    )
    setup = _with_help(table, setup)
    match = Match(setup, game.start(setup), seed=table.seed, labels=equipment.labels)
    table = abandoned(table).with_match(match).choosing(game=name, players=children, put_away=False)
    base = Playing() if rules == laid_out else first_mode(match)
    table = replace(table.closed(), base=base, resumed=False)
    greeting = "play-together" if rules == game.together_rules and not alone else f"play-{name}"
    return table.with_effects(cue(Tune.START, greeting))


def with_helping_hand(table: Table, seat: int, helped: bool) -> Table:
    """For every match from now on. One that has had a move keeps the rules it began with."""
    seats = list(table.choices.helped)
    seats[seat - 1] = helped
    table = table.choosing(helped=tuple(seats))
    match = table.match
    if not match or match.length:
        return table
    setup = _with_help(table, match.setup)
    return table.with_match(replace(match, setup=setup, state=game_of(match).start(setup)))


def _with_help(table: Table, setup: Setup) -> Setup:
    if not GAMES[setup.game].can_help:
        return setup
    helped = {seat for seat in range(1, setup.players + 1) if table.choices.helped[seat - 1]}
    if setup.box:
        helped.discard(BOX_SEAT)
    return replace(setup, helped=frozenset(helped))


def abandoned(table: Table) -> Table:
    """A match in progress is put away unscored, and the history lists it as unfinished."""
    after = table.match and table.match.play(ABANDON)
    return table.with_match(after) if isinstance(after, Match) else table


def _tidy(table: Table) -> Table:
    tidy = Beat(Tidy(current(table).setup.game), cue(Tune.TIDY, "tidy"), TIDY_MS)
    return replace(table, base=Playing(tidying=True)).showing(tidy, busy=True)
