"""Pairing a phone with the grown-ups' page, from the menu."""

from kidgames.core.messages import message
from kidgames.core.scene import Tune, cue
from kidgames.core.views import Fault, Icon, Notice
from kidgames.table.dialogs import Announcement, MenuEntry, asking
from kidgames.table.effects import ForgetPhones, OpenPairing
from kidgames.table.events import PairingCode
from kidgames.table.state import Table

CODE_LASTS_MS = 300_000


class ShowingCode(Announcement):
    """The code is good only while it is on show."""

    closes_after_ms = CODE_LASTS_MS


def entries(table: Table) -> list[MenuEntry]:
    if not table.page_on:
        return [MenuEntry(message("menu-pair"), Icon.PHONE, _pair, message("turns-page-on"))]
    forget = asking(message("ask-forget-phones"), Icon.FORGET, _forget)
    return [
        MenuEntry(message("menu-pair"), Icon.PHONE, _pair),
        MenuEntry(message("menu-forget-phones"), Icon.FORGET, forget),
        MenuEntry(message("menu-page-off"), Icon.PHONE, _page_off),
    ]


def answered(table: Table, answer: PairingCode) -> Table:
    if not isinstance(table.dialog, ShowingCode):
        return table
    if answer.view:
        return table.opened(ShowingCode(answer.view, cue(Tune.MENU)))
    if answer.paired:
        return table.closed().with_effects(cue(Tune.TAUGHT))
    notice = Notice(message("not-paired"), Fault.PAGE, (message("not-paired-why"),))
    return table.opened(Announcement(notice, cue(Tune.NOT_THAT)))


def _pair(table: Table) -> Table:
    waiting = ShowingCode(Notice(message("menu-pair"), Icon.WAIT, (message("one-moment"),)), cue())
    return _with_page(table, on=True).opened(waiting).with_effects(OpenPairing())


def _forget(table: Table) -> Table:
    return table.with_effects(ForgetPhones())


def _page_off(table: Table) -> Table:
    return _with_page(table, on=False).closed()


def _with_page(table: Table, on: bool) -> Table:
    return table.choosing(page=None if on == table.settings.page else on)
