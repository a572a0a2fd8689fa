"""Repairs in the menu. Each is a move in the log, and only MENU confirms it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from kidgames.core.game import Repair
from kidgames.core.moves import BOX_SEAT, FINISH, SKIP, Move, Reason, Refused, State
from kidgames.core.scene import Beat, Tune, cue
from kidgames.core.views import Icon, Teaching
from kidgames.table.dialogs import BACK, Entry, Menu, asking, opening
from kidgames.table.events import Tap
from kidgames.table.play import current, make
from kidgames.table.state import Mode, Table, game_of


def on_offer(table: Table) -> tuple[Repair, ...]:
    """The repairs that the rules would accept now, and that would change something."""
    if not table.in_game:
        return ()
    match = current(table)
    # The box cannot play on alone.
    leavers = [p for p in match.players if not match.setup.box or p.seat == BOX_SEAT]
    leave = tuple(Repair(f"{p.called} leaves", p, ("leave", str(p.seat))) for p in leavers)
    shared = (
        Repair("skip this turn", Icon.SKIP, SKIP),
        Repair("player leaves", Icon.LEAVE, options=leave),
    )
    return _possible(table, shared + game_of(match).repairs(match))


def _possible(table: Table, repairs: tuple[Repair, ...]) -> tuple[Repair, ...]:
    state = current(table).state
    pruned = (replace(repair, options=_possible(table, repair.options)) for repair in repairs)
    return tuple(
        repair
        for repair in pruned
        if repair.options or repair.tapped or (repair.move and _changes(state, repair.move))
    )


def _changes(state: State, move: Move) -> bool:
    after = state.play(move)
    return not isinstance(after, Refused) and after != state


def mend(table: Table, move: Move) -> Table:
    before = current(table)
    table = make(table.closed().with_effects(cue(Tune.MENDED)), move)
    after, game = current(table), game_of(before)
    if (why := game.cannot_end(after)) and not game.cannot_end(before):
        return asking("Finish the game?", Icon.FINISH, finish, why)(table)
    return table


def finish(table: Table) -> Table:
    return make(table.closed(), FINISH)


def moves_in(repairs: tuple[Repair, ...]) -> Iterator[Move]:
    for repair in repairs:
        yield from [repair.move] if repair.move else moves_in(repair.options)


def entry(repair: Repair) -> Entry:
    """A repair in the menu. Its move is checked by the rules once more when it is made."""
    if repair.move:
        action = asking(f"{_title(repair)}?", repair.picture, partial(mend, move=repair.move))
    elif repair.tapped:
        action = asking(f"Fix {repair.label}?", repair.picture, opening(Tapping(repair)))
    else:
        action = opening(_options(repair))
    return Entry(repair.label, repair.picture, action)


def _options(repair: Repair) -> Menu:
    return Menu(_title(repair), lambda table: [*map(entry, repair.options), BACK])


def _title(repair: Repair) -> str:
    # Not `capitalize`, which would change the rest of a child's name.
    return repair.label[0].upper() + repair.label[1:]


@dataclass(frozen=True)
class Tapping(Mode):
    """Each tapped piece is moved to one place. MENU offers the ways to do it without a tap."""

    repair: Repair
    moved: int = 0
    note: str = "tap them, then ROLL"
    # Short, because a child who plays on would be tapping tiles into this pile.
    closes_after_ms = 20_000

    def beat(self, table: Table) -> Beat:
        picture = self.repair.picture
        view = Teaching("What belongs here?", picture, self.moved, 0, 1, self.note, menu="more")
        return Beat(view, lamp=True, expects_tap=True)

    def tap(self, table: Table, tap: Tap) -> Table:
        match = current(table)
        label = match.labels.get(tap.uid)
        if not label or not self.repair.tapped:
            return table.refusing(Reason.NOT_IN_GAME)
        after = match.play(move := self.repair.tapped(label))
        if isinstance(after, Refused):
            note = "already there" if after.reason is Reason.ALREADY_THERE else "none is left"
            return table.opened(replace(self, note=note)).with_effects(cue(Tune.STEP))
        table = mend(table, move)
        return table if after.over else table.opened(Tapping(self.repair, self.moved + 1))

    def roll(self, table: Table) -> Table:
        return table.closed()

    def menu(self, table: Table) -> Table:
        return table.opened(_options(self.repair))
