"""Finding a piece that is lost, or whose sticker is dead, and replacing or forgetting it.

Such a piece cannot be tapped, so a roll call finds it: it is the one left over.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from kidgames.core.messages import message
from kidgames.core.scene import Beat, Tune, cue
from kidgames.core.tags import Tag, TagKind, Tags, Uid
from kidgames.core.views import Icon, Notice, Teaching
from kidgames.table.dialogs import BACK, Announcement, Menu, MenuEntry, asking, opening
from kidgames.table.events import Tap
from kidgames.table.meanings import tag_kinds
from kidgames.table.state import Table
from kidgames.table.teaching import TakingTags


def entries(table: Table) -> list[MenuEntry]:
    listed = []
    for kind in tag_kinds().values():
        if kind.has_roll_call and _pieces(table.tags, kind.name):
            which = opening(Menu(message(f"which-{kind.name}"), partial(_which_piece, kind)))
            listed += [
                MenuEntry(message("menu-roll-call"), Icon.ROLL_CALL, opening(RollCall(kind.name))),
                MenuEntry(message("menu-replace-sticker"), Icon.STICKER, which),
                MenuEntry(message(f"forget-lost-{kind.name}"), Icon.FORGET, which),
            ]
    return listed


@dataclass(frozen=True)
class RollCall(TakingTags):
    """Of every piece of a kind, or only of those that look `like` one."""

    kind: str
    like: Tag | None = None
    present: frozenset[Uid] = frozenset()

    def beat(self, table: Table) -> Beat:
        view = Teaching(
            message("roll-call-title"),
            self.like or Icon.ROLL_CALL,
            len(self.present),
            note=self.note or message("roll-call-to-go", count=len(self._absent(table.tags))),
            at=0,
            of=1,
            menu=message("key-back"),
        )
        return Beat(view, lamp=True, expects_tap=True)

    def tap(self, table: Table, tap: Tap) -> Table:
        if tap.uid not in _pieces(table.tags, self.kind, self.like):
            return self.noting(table, message("roll-call-not-these"))
        return replace(self, present=self.present | {tap.uid}).noting(table, "", Tune.TAUGHT)

    def roll(self, table: Table) -> Table:
        if absent := self._absent(table.tags):
            return _list(table, absent)
        lines = (message(f"all-present-{self.kind}", count=len(self.present)),)
        notice = Notice(message("menu-roll-call"), Icon.DONE, lines)
        return table.opened(Announcement(notice, cue(Tune.REPAIRED)))

    def menu(self, table: Table) -> Table:
        return table.closed()

    def _absent(self, tags: Tags) -> tuple[Uid, ...]:
        return tuple(uid for uid in _pieces(tags, self.kind, self.like) if uid not in self.present)


class _NotTapped(Menu):
    closes_after_ms = 60_000


@dataclass(frozen=True)
class NewSticker(TakingTags):
    dead: Uid
    piece: Tag
    absent: tuple[Uid, ...]

    def beat(self, table: Table) -> Beat:
        lines = (message(f"stick-on-{self.piece.kind}"), self.note)
        view = Notice(message("new-sticker"), self.piece, lines)
        return Beat(view, lamp=True, expects_tap=True)

    def tap(self, table: Table, tap: Tap) -> Table:
        if tap.uid == self.dead:
            return self.noting(table, message("old-sticker-works"))
        if answer := self.unfit(table, tap):
            return answer

        def swap(table: Table) -> Table:
            table = table.retagged({self.dead: None, tap.uid: self.piece})
            return _list(table, self.absent).with_effects(cue(Tune.TAUGHT))

        was = table.tags.get(tap.uid)
        return self.asking_first(table, was, swap) if was else swap(table)

    def roll(self, table: Table) -> Table:
        return _list(table, self.absent)

    menu = roll


def _pieces(tags: Tags, kind: str, like: Tag | None = None) -> list[Uid]:
    of_kind = [uid for uid, tag in tags.items() if tag.kind == kind]
    return [uid for uid in of_kind if not like or tags[uid].value == like.value]


def _which_piece(kind: TagKind, table: Table) -> list[MenuEntry]:
    """Only pieces like the missing one need tapping."""
    calls = [
        MenuEntry(tag.name, tag, opening(RollCall(kind.name, tag)))
        for tag in kind.meanings
        if not tag.detail and _pieces(table.tags, kind.name, tag)
    ]
    return [*calls, BACK]


def _list(table: Table, absent: tuple[Uid, ...]) -> Table:
    if not any(uid in table.tags for uid in absent):
        return table.closed()
    return table.opened(_NotTapped(message("not-tapped"), partial(_absentees, absent=absent)))


def _absentees(table: Table, absent: tuple[Uid, ...]) -> list[MenuEntry]:
    listed = []
    for uid in absent:
        if piece := table.tags.get(uid):
            remedies = _NotTapped(piece.name, partial(_remedies, uid, piece, absent))
            listed.append(MenuEntry(piece.name, piece, opening(remedies), piece.detail_name or ""))
    return [*listed, BACK]


def _remedies(uid: Uid, piece: Tag, absent: tuple[Uid, ...], table: Table) -> list[MenuEntry]:
    def forget(table: Table) -> Table:
        return _list(table.retagged({uid: None}), absent).with_effects(cue(Tune.REPAIRED))

    ask_to_forget = asking(message(f"ask-forget-{piece.kind}"), piece, forget)
    return [
        MenuEntry(message("new-sticker"), Icon.STICKER, opening(NewSticker(uid, piece, absent))),
        MenuEntry(message("forget-it"), Icon.FORGET, ask_to_forget),
        MenuEntry(message("key-back"), Icon.BACK, partial(_list, absent=absent)),
    ]
