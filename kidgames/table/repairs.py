"""Repairs in the menu. Each is a move in the log, and only MENU confirms it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from kidgames.core.game import Repair
from kidgames.core.messages import Text, message
from kidgames.core.moves import BOX_SEAT, FINISH, SKIP, Move, Reason, Refused, State
from kidgames.core.scene import Beat, Tune, cue
from kidgames.core.views import Icon, Teaching
from kidgames.table.dialogs import BACK, Menu, MenuEntry, asking, opening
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
    leave = tuple(
        Repair(message("repair-leave-this", player=player), player, ("leave", str(player.seat)))
        for player in leavers
    )
    shared = (
        Repair(message("repair-skip"), Icon.SKIP, SKIP),
        Repair(message("repair-leave"), Icon.LEAVE, options=leave),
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


def make_repair(table: Table, move: Move) -> Table:
    before = current(table)
    table = make(table.closed().with_effects(cue(Tune.REPAIRED)), move)
    after = current(table)
    game = game_of(before)
    if (why := game.cannot_end(after)) and not game.cannot_end(before):
        return asking(message("ask-finish"), Icon.FINISH, finish, why)(table)
    return table


def finish(table: Table) -> Table:
    return make(table.closed(), FINISH)


def moves_in(repairs: tuple[Repair, ...]) -> Iterator[Move]:
    for repair in repairs:
        yield from [repair.move] if repair.move else moves_in(repair.options)


def entry(repair: Repair) -> MenuEntry:
    """A repair in the menu. Its move is checked by the rules once more when it is made."""
    if repair.move:
        action = asking(
            message("ask-repair", repair=repair.label),
            repair.picture,
            partial(make_repair, move=repair.move),
        )
    elif repair.tapped:
        action = asking(
            message("ask-fix", place=repair.label), repair.picture, opening(Tapping(repair))
        )
    else:
        action = opening(_options(repair))
    return MenuEntry(repair.label, repair.picture, action)


def _options(repair: Repair) -> Menu:
    return Menu(repair.label, lambda table: [*map(entry, repair.options), BACK])


@dataclass(frozen=True)
class Tapping(Mode):
    """Each tapped piece is moved to one place. MENU offers the ways to do it without a tap."""

    repair: Repair
    moved: int = 0
    note: Text = message("fix-how")
    # Short, because a child who plays on would be tapping tiles into this pile.
    closes_after_ms = 20_000

    def beat(self, table: Table) -> Beat:
        picture = self.repair.picture
        view = Teaching(
            message("fix-title"), picture, self.moved, 0, 1, self.note, menu=message("key-more")
        )
        return Beat(view, lamp=True, expects_tap=True)

    def tap(self, table: Table, tap: Tap) -> Table:
        match = current(table)
        label = match.labels.get(tap.uid)
        if not label or not self.repair.tapped:
            return table.refusing(Reason.NOT_IN_GAME)
        after = match.play(move := self.repair.tapped(label))
        if isinstance(after, Refused):
            note = message(f"refused-{after.reason.id}")
            return table.opened(replace(self, note=note)).with_effects(cue(Tune.STEP))
        table = make_repair(table, move)
        return table if after.over else table.opened(Tapping(self.repair, self.moved + 1))

    def roll(self, table: Table) -> Table:
        return table.closed()

    def menu(self, table: Table) -> Table:
        return table.opened(_options(self.repair))
