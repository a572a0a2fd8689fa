"""A count of piles, as the page shows it."""

from kidgames.core.counts import Owner, Piles
from kidgames.core.tags import Tag
from kidgames.table import counting, repairs
from kidgames.table.play import current
from kidgames.table.state import Table
from kidgames_firmware.locales import say, words
from kidgames_firmware.web import pictures


def on_offer(table: Table) -> dict[str, object] | None:
    for repair in repairs.on_offer(table):
        if repair.piles:
            owners = repair.piles.owners(current(table))
            piles = [_pile(table, repair.piles, owner) for owner in owners]
            return {"label": say(repair.label), "piles": piles}
    return None


def in_progress(table: Table) -> dict[str, object] | None:
    count = counting.in_progress(table)
    if not count:
        return None
    match = current(table)
    view = counting.before_and_after(table, count)
    changes = view.piles if view else ()
    after = {
        change.owner.seat: say(count.piles.worded(change.after))
        for change in changes
        if change.after != change.before
    }
    return {
        "piles": [
            {**_pile(table, count.piles, owner), "after": after.get(owner.seat)}
            for owner in count.piles.owners(match)
        ],
        "seat": count.owner.seat if count.owner else None,
        "pieces": [_piece(piece.tag) for piece in count.pile],
        "pictures": [_piece(tag) for tag in count.piles.pictures(match)],
        "can_confirm": bool(view and count.counted),
        "too_many": None if view else words("declined-too-many"),
        "consequence": say(view.consequence) if view and view.consequence else None,
    }


def _pile(table: Table, piles: Piles, owner: Owner) -> dict[str, object]:
    return {
        "seat": owner.seat,
        "name": say(owner.name),
        "src": pictures.of(owner.picture),
        "before": say(piles.worded(piles.tally(current(table), owner.seat))),
    }


def _piece(tag: Tag) -> dict[str, object]:
    return {"value": tag.value, "name": say(tag.name), "src": pictures.tag(tag)}
