"""The page's part in a count. It is the box's own count, so tiles are tapped on the box as ever."""

from kidgames.core.counts import Piece
from kidgames.core.messages import message
from kidgames.table import counting, repairs
from kidgames.table.counting import Count
from kidgames.table.effects import Declined
from kidgames.table.play import current
from kidgames.table.requests import CountPiles, CountStep
from kidgames.table.state import Table


def answer(table: Table, request: CountPiles) -> Table:
    count = counting.in_progress(table)
    if request.step is CountStep.PILE:
        return _pick(table, count or _new_count(table), request.which)
    if count and request.step is CountStep.STOP:
        return table.closed()
    if count and count.counted and request.step is CountStep.CONFIRM:
        if not counting.before_and_after(table, count):
            return _declined(table, "declined-too-many")
        return counting.confirm(table, count)
    if not count or not count.owner:
        return _declined(table, "declined-no-count")
    if request.step is CountStep.ADD:
        for tag in count.piles.pictures(current(table)):
            if tag.value == request.which:
                return counting.add(table, count, Piece(tag))
        return _declined(table, "why-not-in-game")
    return counting.take_back(table, count)


def _new_count(table: Table) -> Count | None:
    for repair in repairs.on_offer(table):
        if repair.piles:
            return Count(repair.piles, repairs.make_repair)
    return None


def _pick(table: Table, count: Count | None, seat: str) -> Table:
    if not count:
        return _declined(table, "declined-repair")
    for owner in count.piles.owners(current(table)):
        if str(owner.seat) == seat:
            return counting.pick(table, count, owner)
    return _declined(table, "why-no-such-player")


def _declined(table: Table, why: str) -> Table:
    return table.with_effects(Declined(message(why)))
