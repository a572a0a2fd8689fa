"""Pairing a phone with the grown-ups' page, from the menu."""

from kidgames.core.scene import Tune, cue
from kidgames.core.views import Fault, Icon, Notice
from kidgames.table.dialogs import Entry, Telling, asking
from kidgames.table.effects import ForgetPhones, OpenPairing
from kidgames.table.events import PairingCode
from kidgames.table.state import Table

CODE_LASTS_MS = 300_000


class Pairing(Telling):
    """The code is good only while it is on show."""

    closes_after_ms = CODE_LASTS_MS


def entries(table: Table) -> list[Entry]:
    pair = Entry("pair a phone", Icon.PHONE, _pair, "" if table.page_on else "turns the page on")
    if not table.page_on:
        return [pair]
    forget = asking(
        "Forget every phone?", Icon.FORGET, lambda table: table.with_effects(ForgetPhones())
    )
    return [
        pair,
        Entry("forget phones", Icon.FORGET, forget),
        Entry("turn the page off", Icon.PHONE, lambda table: _switched(table, False).closed()),
    ]


def answered(table: Table, answer: PairingCode) -> Table:
    if not isinstance(table.dialog, Pairing):
        return table
    if answer.view:
        return table.opened(Pairing(answer.view, cue(Tune.MENU)))
    if answer.paired:
        return table.closed().with_effects(cue(Tune.TAUGHT))
    lines = ("No network, a taken", "port, or too many", "wrong codes.")
    return table.opened(Telling(Notice("Not paired", Fault.PAGE, lines), cue(Tune.NOT_THAT)))


def _pair(table: Table) -> Table:
    waiting = Pairing(Notice("Pair a phone", Icon.WAIT, ("One moment...",)), cue())
    return _switched(table, True).opened(waiting).with_effects(OpenPairing())


def _switched(table: Table, on: bool) -> Table:
    return table.choosing(page=None if on == table.settings.page else on)
