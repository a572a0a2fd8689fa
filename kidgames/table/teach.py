"""Teaching on the box alone: one tap a piece, saved as it is tapped."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace

from kidgames.core.scene import Beat, Tune, cue
from kidgames.core.tags import Tag, TileTag, Uid, is_random, name_of
from kidgames.core.views import Confirm, Icon, Notice, Teaching
from kidgames.games import GAMES
from kidgames.table.dialogs import Question, Telling
from kidgames.table.events import Tap
from kidgames.table.lessons import LESSONS, Group
from kidgames.table.state import Mode, Table

PATIENCE_MS = 600_000
_HOW = "tap each, then ROLL"


@dataclass(frozen=True)
class TakingTags(Mode):
    """A dialog in which every tap is about the tag itself. It waits, but not for the next child."""

    _: KW_ONLY
    note: str = ""
    # A 125 kHz ID that has been read once.
    unsure: Uid | None = None
    closes_after_ms = PATIENCE_MS
    obeys_cards = False

    def noting(self, table: Table, note: str, tune: Tune = Tune.NOT_THAT) -> Table:
        return table.opened(replace(self, note=note, unsure=None)).with_effects(cue(tune))

    def unfit(self, table: Table, tap: Tap) -> Table | None:
        """The answer to a UID that must not be learnt, or not yet."""
        if is_random(tap.uid):
            return self.noting(table, "a phone, not a tag")
        if not tap.sure and tap.uid != self.unsure:
            return table.opened(replace(self, note="tap it once more", unsure=tap.uid))
        return None

    def asking_first(self, table: Table, was: Tag, change: Callable[[Table], Table]) -> Table:
        species = f" ({was.species})" if isinstance(was, TileTag) and was.species else ""
        view = Confirm("Change this tag?", was, f"now {name_of(was)}{species}")
        return table.opened(_Change(view, change, lambda table: table.opened(self)))


class _Change(Question):
    closes_after_ms = PATIENCE_MS
    obeys_cards = False

    def menu_held(self, table: Table) -> Table:
        return self.no(table)


@dataclass(frozen=True)
class Lesson(TakingTags):
    name: str
    at: int = 0
    # This group's taps, each with what its tag was before.
    taps: tuple[tuple[Uid, Tag | None], ...] = ()

    @property
    def group(self) -> Group:
        return LESSONS[self.name][self.at]

    def beat(self, table: Table) -> Beat:
        group, tags = self.group, table.tags
        picture, groups = group.next_picture(tags), len(LESSONS[self.name])
        view = Teaching(group.title, picture, group.count(tags), self.at, groups, self.note or _HOW)
        return Beat(view, lamp=True, expects_tap=True)

    def tap(self, table: Table, tap: Tap) -> Table:
        was = table.tags.get(tap.uid)
        if self.group.holds(was):
            return self.noting(table, "already counted", Tune.STEP)
        if answer := self.unfit(table, tap):
            return answer
        if not (tag := self.group.meaning(table.tags, was)):
            return self.noting(table, "teach it as a tile first")

        def learn(table: Table) -> Table:
            lesson = replace(self, taps=(*self.taps, (tap.uid, was)))
            return lesson.noting(table.retagged({tap.uid: tag}), "MENU takes it back", Tune.TAUGHT)

        gains_species = isinstance(tag, TileTag) and was == TileTag(tag.face)
        return self.asking_first(table, was, learn) if was and not gains_species else learn(table)

    def roll(self, table: Table) -> Table:
        if self.at + 1 == len(LESSONS[self.name]):
            return self.menu_held(table)
        return teach(table, self.name, self.at + 1)

    def menu(self, table: Table) -> Table:
        if not self.taps:
            return teach(table, self.name, max(self.at - 1, 0))
        *taps, (uid, was) = self.taps
        lesson = replace(self, taps=tuple(taps))
        return lesson.noting(table.retagged({uid: was}), "taken back", Tune.UNDO)

    def menu_held(self, table: Table) -> Table:
        table = table.choosing(lesson=None, group=0)
        return table.opened(Telling(summary(table), cue(Tune.MENDED)))


def teach(table: Table, name: str, at: int = 0) -> Table:
    return (
        table.choosing(lesson=name, group=at).opened(Lesson(name, at)).with_effects(cue(Tune.PICK))
    )


def summary(table: Table) -> Notice:
    """What is playable, and what is missing."""
    lacking: list[str] = []
    ready: list[str] = []
    for name, game in GAMES.items():
        if missing := game.missing(table.tags, table.cards):
            lacking += [f"{name.title()} needs", *missing]
        else:
            ready += filter(None, [f"{name.title()} is ready", game.taught(table.tags)])
    title, icon = ("Still missing", Icon.TEACH) if lacking else ("Ready to play", Icon.DONE)
    return Notice(title, icon, tuple(lacking + ready)[:4])
