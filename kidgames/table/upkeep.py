"""Looking after a taught set: what a tag is, which tiles are missing, and dead stickers.

A tile that is lost or dead cannot be tapped, so a roll call finds it: it is the one left over.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from kidgames.core.scene import Beat, Tune, cue
from kidgames.core.tags import Tags, TileTag, Uid, is_random, name_of
from kidgames.core.views import Icon, Notice, Teaching
from kidgames.pieces import Face
from kidgames.table.dialogs import BACK, Entry, Menu, Telling, asking, opening
from kidgames.table.events import Tap
from kidgames.table.state import Table
from kidgames.table.teach import TakingTags


@dataclass(frozen=True)
class WhatIsIt(TakingTags):
    uid: Uid | None = None
    closes_after_ms = 60_000

    def beat(self, table: Table) -> Beat:
        tag, digits = table.tags.get(self.uid or ""), (self.uid or "").replace(":", "")
        if tag:
            species = tag.species if isinstance(tag, TileTag) else None
            lines = (name_of(tag), *[str(species)] * bool(species), digits)
        elif self.uid:
            lines = ("a phone" if is_random(self.uid) else "not taught", digits)
        else:
            lines = ("Tap any tag.", "ROLL to leave.")
        view = Notice("What is this tag?", tag or Icon.WHAT_TAG, lines)
        return Beat(view, cue(Tune.STEP), lamp=True, expects_tap=True)

    def tap(self, table: Table, tap: Tap) -> Table:
        return table.opened(WhatIsIt(tap.uid))

    def roll(self, table: Table) -> Table:
        return table.closed()

    menu = roll


@dataclass(frozen=True)
class RollCall(TakingTags):
    """Of every tile, or of those with one face."""

    face: Face | None = None
    present: frozenset[Uid] = frozenset()

    def beat(self, table: Table) -> Beat:
        picture = TileTag(self.face) if self.face else Icon.ROLL_CALL
        note = self.note or f"{len(self._absent(table.tags))} to go, then ROLL"
        view = Teaching("Tap all you have", picture, len(self.present), 0, 1, note, menu="back")
        return Beat(view, lamp=True, expects_tap=True)

    def tap(self, table: Table, tap: Tap) -> Table:
        if tap.uid not in tiles(table.tags, self.face):
            return self.noting(table, "not one of these")
        return replace(self, present=self.present | {tap.uid}).noting(table, "", Tune.TAUGHT)

    def roll(self, table: Table) -> Table:
        absent = self._absent(table.tags)
        if not absent:
            lines = ("None is missing.", f"Tiles: {len(self.present)}")
            return table.opened(Telling(Notice("Roll call", Icon.DONE, lines), cue(Tune.MENDED)))
        return _list(table, absent)

    def menu(self, table: Table) -> Table:
        return table.closed()

    def _absent(self, tags: Tags) -> tuple[Uid, ...]:
        return tuple(uid for uid in tiles(tags, self.face) if uid not in self.present)


class _NotTapped(Menu):
    closes_after_ms = 60_000


@dataclass(frozen=True)
class NewSticker(TakingTags):
    dead: Uid
    tile: TileTag
    absent: tuple[Uid, ...]

    def beat(self, table: Table) -> Beat:
        lines = ("Stick it on the", "tile and tap it.", self.note)
        return Beat(Notice("New sticker", self.tile, lines), lamp=True, expects_tap=True)

    def tap(self, table: Table, tap: Tap) -> Table:
        if tap.uid == self.dead:
            return self.noting(table, "the old one works")
        if answer := self.unfit(table, tap):
            return answer

        def swap(table: Table) -> Table:
            table = table.retagged({self.dead: None, tap.uid: self.tile})
            return _list(table, self.absent).with_effects(cue(Tune.TAUGHT))

        was = table.tags.get(tap.uid)
        return self.asking_first(table, was, swap) if was else swap(table)

    def roll(self, table: Table) -> Table:
        return _list(table, self.absent)

    menu = roll


def tiles(tags: Tags, face: Face | None = None) -> dict[Uid, TileTag]:
    return {
        uid: tag
        for uid, tag in tags.items()
        if isinstance(tag, TileTag) and face in (None, tag.face)
    }


def which_face(table: Table) -> list[Entry]:
    """Only tiles like the missing one need tapping."""
    faces = (face for face in Face if tiles(table.tags, face))
    calls = [Entry(name_of(TileTag(f)), TileTag(f), opening(RollCall(f))) for f in faces]
    return [*calls, BACK]


def _list(table: Table, absent: tuple[Uid, ...]) -> Table:
    if not any(uid in table.tags for uid in absent):
        return table.closed()
    return table.opened(_NotTapped("Not tapped", partial(_absentees, absent=absent)))


def _absentees(table: Table, absent: tuple[Uid, ...]) -> list[Entry]:
    entries = []
    for uid, tile in tiles(table.tags).items():
        if uid in absent:
            remedies = _NotTapped(name_of(tile), partial(_remedies, uid, tile, absent))
            entries.append(Entry(name_of(tile), tile, opening(remedies), tile.species or ""))
    return [*entries, BACK]


def _remedies(uid: Uid, tile: TileTag, absent: tuple[Uid, ...], table: Table) -> list[Entry]:
    def forget(table: Table) -> Table:
        return _list(table.retagged({uid: None}), absent).with_effects(cue(Tune.MENDED))

    return [
        Entry("new sticker", Icon.STICKER, opening(NewSticker(uid, tile, absent))),
        Entry("forget it", Icon.FORGET, asking("Forget this tile?", tile, forget)),
        Entry("back", Icon.BACK, partial(_list, absent=absent)),
    ]
