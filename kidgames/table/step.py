"""The table's one entrance. Input rules that hold in every mode are here."""

from dataclasses import replace
from typing import Any

from kidgames.core.match import Match
from kidgames.core.scene import Tune, cue
from kidgames.core.tags import CommandTag, Tags
from kidgames.core.views import Fault, Trouble
from kidgames.table import commands, lobby, pairing, requests, timers
from kidgames.table.choices import Choices, Settings
from kidgames.table.dialogs import Announcement
from kidgames.table.effects import Effect, Heard
from kidgames.table.events import (
    Button,
    Delayed,
    Down,
    Event,
    Health,
    Imported,
    PairingCode,
    Seeded,
    Tap,
    Tick,
    Up,
)
from kidgames.table.play import Playing
from kidgames.table.state import Table
from kidgames.table.teaching import InLesson, lessons

Stepped = tuple[Table, tuple[Effect, ...]]


def power_on(
    settings: Settings,
    choices: Choices,
    tags: Tags,
    match: Match[Any] | None,
    seed: str,
    now: int,
) -> Stepped:
    """Straight back into an unfinished game or lesson; otherwise the lobby."""
    resumed = bool(match and not match.over)
    base = Playing() if resumed else lobby.WhichGame(choices.game)
    before = Table(settings, choices, tags, match, seed, base, resumed=resumed)
    before = replace(before, now=now, input_at=now, waiting_since=now)
    table = before.with_effects(cue(Tune.HELLO)).with_tags(tags)
    lesson = lessons().get(choices.lesson or "")
    if lesson and choices.group < len(lesson.groups):
        table = table.opened(InLesson(lesson, choices.group))
    return _settled(before, table)


def step(table: Table, event: Event, now: int) -> Stepped:
    before = replace(table, now=now)
    return _settled(before, _handle(before, event))


def _handle(table: Table, event: Event) -> Table:
    match event:
        case Down(button, ago_ms):
            return _down(replace(table, pressed_at=table.now - ago_ms), button)
        case Up(button):
            return _up(table, button)
        case Tap():
            return _tap(timers.woken(table).with_effects(Heard()), event)
        case Tick():
            return timers.tick(table)
        case Delayed():
            return replace(table, show_since=table.now, waiting_since=table.now)
        case Health(Fault.DAMAGED, False):
            return table.opened(Announcement(Trouble(Fault.DAMAGED), cue(Tune.TROUBLE)))
        case Health(fault, working):
            faults = table.faults - {fault} if working else table.faults | {fault}
            return replace(table, faults=faults)
        case Imported(tags):
            return table.with_tags(tags)
        case Seeded(seed):
            return replace(table, seed=seed)
        case PairingCode():
            return pairing.answered(table, event)
    return requests.answer(timers.woken(table), event)


def _down(table: Table, button: Button) -> Table:
    was_asleep = timers.asleep(table)
    table = timers.woken(table)
    if was_asleep:
        return table.with_effects(Heard())
    if button is Button.MENU:
        return replace(table, menu_down_at=table.pressed_at)
    return table if table.busy else _heard(table, table.mode.roll(table))


def _up(table: Table, button: Button) -> Table:
    if button is Button.ROLL:
        return table.mode.roll_up(table)
    if table.menu_down_at is None:
        return table
    table = replace(table, menu_down_at=None)
    return _heard(table, table.mode.menu(table))


def _heard(before: Table, after: Table) -> Table:
    return after if after is before else after.with_effects(Heard())


def _tap(table: Table, tap: Tap) -> Table:
    tag = table.tags.get(tap.uid)
    if isinstance(tag, CommandTag) and table.mode.obeys_cards:
        return commands.propose(table, tag.value)
    return table.mode.tap(table, tap)


def _settled(before: Table, table: Table) -> Stepped:
    """Work out the scene. A prompt is heard whenever it comes into view."""
    if table.dialog and isinstance(table.base, Playing) and table.base.hold:
        table = replace(table, base=Playing())
    # A lesson that a command has covered must not come back at the next power-on.
    if table.choices.lesson and not table.dialog:
        table = table.choosing(lesson=None, group=0)
    was = before.scene
    if table.show:
        beat = table.show[0]
        since = table.show_since
    else:
        beat = table.mode.beat(table)
        since = table.scene.since
        if beat.view != was.beat.view or before.show:
            table = replace(table, waiting_since=table.now).with_effects(beat.cue)
            since = table.now
    scene = replace(
        table.scene,
        beat=beat,
        since=since,
        glow=timers.glow(table),
        # Many boxes have no speaker, and need no warning about it.
        faults=table.faults - {Fault.VOICE},
        resumed=table.resumed and not table.dialog and not table.show,
    )
    return replace(table, scene=scene, effects=()), table.effects
