"""Fix piles: pick a pile, tap all of it, see before and after, confirm.

The game stands still until then, and the whole count becomes one move. None of these screens closes
by itself or on ROLL alone, because the grown-up's next tap would then be some child's move.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

from kidgames.core.counts import (
    BeforeAndAfter,
    Counted,
    Owner,
    Piece,
    PileChange,
    Piles,
    TappingPile,
)
from kidgames.core.messages import Text, message
from kidgames.core.moves import Move, Refused
from kidgames.core.scene import Beat, Tune, cue
from kidgames.core.views import Confirm, Icon
from kidgames.table.dialogs import Menu, MenuEntry, Question, opening
from kidgames.table.events import Tap
from kidgames.table.play import current
from kidgames.table.state import Mode, Table

MakeMove: TypeAlias = Callable[[Table, Move], Table]


@dataclass(frozen=True)
class Count:
    """What has been counted so far."""

    piles: Piles
    make: MakeMove
    counted: Counted = field(default_factory=dict)
    # Whose pile is being counted; None until one has been picked.
    owner: Owner | None = None

    @property
    def pile(self) -> tuple[Piece, ...]:
        return self.counted[self.owner.seat] if self.owner else ()

    def of(self, owner: Owner) -> Count:
        """Turning back to a pile carries on with it."""
        pile = self.counted.get(owner.seat, ())
        return replace(self, owner=owner, counted={**self.counted, owner.seat: pile})

    def adding(self, piece: Piece) -> Count:
        """A piece that was tapped into another pile moves to this one."""
        elsewhere = {
            seat: tuple(other for other in pile if not other.label or other != piece)
            for seat, pile in self.counted.items()
        }
        return replace(self, counted=elsewhere)._with_pile((*self.pile, piece))

    def less_the_last(self) -> Count:
        """With none left to take back, the pile itself is taken out of the count."""
        if self.pile or not self.owner:
            return self._with_pile(self.pile[:-1])
        others = {seat: pile for seat, pile in self.counted.items() if seat != self.owner.seat}
        return replace(self, counted=others, owner=None)

    def _with_pile(self, pile: tuple[Piece, ...]) -> Count:
        assert self.owner, "pieces are counted only once a pile has been picked"
        return replace(self, counted={**self.counted, self.owner.seat: pile})


@dataclass(frozen=True, kw_only=True)
class Counting(Mode):
    """Any screen of a count."""

    count: Count
    closes_after_ms = None
    obeys_cards = False

    def menu_held(self, table: Table) -> Table:
        return _ask_to_stop(table)


@dataclass(frozen=True)
class Tapping(Counting):
    note: Text = ""

    def beat(self, table: Table) -> Beat:
        owner = self.count.owner
        assert owner
        view = TappingPile(owner, tuple(piece.tag for piece in self.count.pile), self.note)
        return Beat(view, seats=(owner.seat,), lamp=True, expects_tap=True)

    def tap(self, table: Table, tap: Tap) -> Table:
        match = current(table)
        label = match.labels.get(tap.uid)
        if not label:
            return self._noting(table, "count-not-in-game", Tune.NOT_THAT)
        piece = self.count.piles.piece(match, label)
        if piece in self.count.pile:
            return self._noting(table, "count-already", Tune.STEP)
        return add(table, self.count, piece)

    def roll(self, table: Table) -> Table:
        view = before_and_after(table, self.count)
        if not view:
            table = table.with_effects(cue(Tune.NOT_THAT))
            return table.opened(_whose_pile(self.count, message("count-too-many")))
        return table.opened(_Confirming(view, count=self.count))

    def menu(self, table: Table) -> Table:
        entries = partial(_without_a_tap, count=self.count)
        return table.opened(_More(message("count-without-a-tap"), entries, count=self.count))

    def _noting(self, table: Table, note: str, tune: Tune) -> Table:
        return table.opened(replace(self, note=message(note))).with_effects(cue(tune))


@dataclass(frozen=True)
class _List(Counting, Menu):
    pass


@dataclass(frozen=True)
class _More(_List):
    """The pile is still open, so a sticker that reads after all is counted."""

    def tap(self, table: Table, tap: Tap) -> Table:
        return Tapping(count=self.count).tap(table, tap)


@dataclass(frozen=True)
class _Question(Counting, Question):
    pass


@dataclass(frozen=True)
class _Confirming(Counting):
    view: BeforeAndAfter

    def beat(self, table: Table) -> Beat:
        return Beat(self.view, cue(Tune.MENU), wanted=Icon.WAIT)

    def menu(self, table: Table) -> Table:
        return confirm(table, self.count)

    def roll(self, table: Table) -> Table:
        return table.opened(_whose_pile(self.count, message("count-whose")))


def begin(table: Table, piles: Piles, make: MakeMove) -> Table:
    return table.opened(_whose_pile(Count(piles, make), message("count-whose")))


def in_progress(table: Table) -> Count | None:
    return table.dialog.count if isinstance(table.dialog, Counting) else None


def pick(table: Table, count: Count, owner: Owner) -> Table:
    return table.opened(Tapping(count=count.of(owner))).with_effects(cue(Tune.PICK))


def add(table: Table, count: Count, piece: Piece) -> Table:
    return table.opened(Tapping(count=count.adding(piece))).with_effects(cue(Tune.TAUGHT))


def take_back(table: Table, count: Count) -> Table:
    count = count.less_the_last()
    screen = Tapping(count=count) if count.owner else _whose_pile(count, message("count-whose"))
    return table.opened(screen).with_effects(cue(Tune.UNDO))


def confirm(table: Table, count: Count) -> Table:
    return count.make(table, count.piles.move(count.counted))


def before_and_after(table: Table, count: Count) -> BeforeAndAfter | None:
    """None while the piles, counted and not, hold more than there can be."""
    piles = count.piles
    before = current(table)
    after = before.play(piles.move(count.counted)) if count.counted else before
    if isinstance(after, Refused):
        return None
    changes = tuple(
        PileChange(owner, piles.tally(before, owner.seat), piles.tally(after, owner.seat))
        for owner in piles.owners(before)
    )
    return BeforeAndAfter(changes, piles.special, piles.consequence(before, after))


def _whose_pile(count: Count, title: Text) -> Mode:
    def entries(table: Table) -> list[MenuEntry]:
        owners = count.piles.owners(current(table))
        return [*(_pile_entry(table, count, owner) for owner in owners), _stop_entry()]

    return _List(title, entries, count=count)


def _pile_entry(table: Table, count: Count, owner: Owner) -> MenuEntry:
    if owner.seat in count.counted:
        note = message("count-so-far", count=len(count.counted[owner.seat]))
    else:
        note = count.piles.worded(count.piles.tally(current(table), owner.seat))
    return MenuEntry(owner.name, owner.picture, partial(pick, count=count, owner=owner), note)


def _without_a_tap(table: Table, count: Count) -> list[MenuEntry]:
    entries = [MenuEntry(message("count-go-on"), Icon.BACK, opening(Tapping(count=count)))]
    for tag in count.piles.pictures(current(table)):
        action = partial(add, count=count, piece=Piece(tag))
        entries.append(MenuEntry(message("count-add", piece=tag.name), tag, action))
    label = message("count-take-back" if count.pile else "count-leave-pile")
    entries.append(MenuEntry(label, Icon.UNDO, partial(take_back, count=count)))
    return [*entries, _stop_entry()]


def _stop_entry() -> MenuEntry:
    return MenuEntry(message("count-stop"), Icon.FORGET, _ask_to_stop)


def _ask_to_stop(table: Table) -> Table:
    screen = table.dialog
    assert isinstance(screen, Counting)
    if isinstance(screen, _Question):
        return table.closed()
    view = Confirm(message("count-ask-stop"), Icon.FORGET, message("count-nothing-changes"))
    return table.opened(_Question(view, Table.closed, opening(screen), count=screen.count))
