"""The one owner of the table. Input is acknowledged at once, and its result shown once saved."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeAlias

from kidgames.core.scene import Cue, Scene
from kidgames.table import timers
from kidgames.table.effects import Declined, Effect, Heard, Save
from kidgames.table.events import Delayed, Down, Event, Imported, Seeded, Tap, Tick
from kidgames.table.state import Table
from kidgames.table.step import Stepped, step
from kidgames_firmware.runtime.task import Clock, Task
from kidgames_firmware.store.saver import Saver

# A save slower than this is a stall: input that waits behind it is acknowledged meanwhile.
STALL_MS = 100
_MOST_WAITING = 1000

# Told, once its result is saved, why a request was declined; None if it was not.
Answer: TypeAlias = Callable[[str | None], None]


class Shows(Protocol):
    def show(self, scene: Scene) -> None: ...


class Sounds(Protocol):
    def cut(self) -> None: ...

    def play(self, cue: Cue) -> None: ...

    def set_volume(self, level: int) -> None: ...


@dataclass
class _Waiting:
    at: int
    event: Event
    answer: Answer | None = None
    acknowledged: bool = False


class Inbox:
    """The one queue. Any thread may post to it."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.waiting: deque[_Waiting] = deque()
        self.wake: Callable[[], None] = lambda: None

    def post(self, event: Event, answer: Answer | None = None) -> None:
        if len(self.waiting) < _MOST_WAITING:
            self.waiting.append(_Waiting(self._clock(), event, answer))
        elif answer:
            answer("the box is busy saving. Try again.")
        self.wake()


class Daemon(Task):
    def __init__(
        self,
        powered_on: Stepped,
        inbox: Inbox,
        saver: Saver,
        shows: Sequence[Shows],
        sounds: Sequence[Sounds],
        new_seed: Callable[[], str],
    ) -> None:
        self._inbox, self._saver, self._new_seed = inbox, saver, new_seed
        self._shows, self._sounds = shows, sounds
        inbox.wake = lambda: self.wake()
        # Called on this thread with each table that is shown, and the effects that came with it.
        self.watchers: list[Callable[[Table, Sequence[Effect]], None]] = []
        # The newest table whose saves are done. Any thread may read it.
        self.shown = self._table = powered_on[0]
        self._first: Stepped | None = powered_on
        self._unshown: tuple[Sequence[Effect], Answer | None, int] | None = None
        self._saved = threading.Event()
        self._volume: int | None = None

    def step(self, now: int) -> int | None:
        if first := self._first:
            self._first = None
            self._take(first, None, now)
        while True:
            if self._unshown:
                if not self._saved.is_set():
                    return self._acknowledge_waiting(self._unshown[2], now)
                self._show_saved(*self._unshown, now)
            due, waiting = timers.deadline(self._table), self._inbox.waiting
            if waiting and (due is None or waiting[0].at < due):
                self._handle(waiting.popleft(), now)
            elif due is not None and due <= now:
                self._take(step(self._table, Tick(), now), None, now)
            else:
                return due

    def _handle(self, waiting: _Waiting, now: int) -> None:
        event, table, effects = waiting.event, self._table, tuple[Effect, ...]()
        if isinstance(event, Down):
            event = replace(event, ago_ms=max(0, now - waiting.at))
        tags = self._saver.imported_tags()
        if tags is not None and tags != table.tags:
            table, effects = step(table, Imported(tags), now)
        table, more = step(table, event, now)
        self._take((table, effects + more), waiting.answer, now)

    def _take(self, stepped: Stepped, answer: Answer | None, now: int) -> None:
        table, effects = stepped
        if table.match and table.match.seed == table.seed:
            table, _ = step(table, Seeded(self._new_seed()), now)
        self._table = table
        saves = [effect for effect in effects if isinstance(effect, Save)]
        if Heard() in effects:
            self._acknowledge(marked=bool(saves))
        if saves:
            self._unshown = effects, answer, now
            self._saved.clear()
            self._saver.save(saves, table, self._on_saved)
        else:
            self._show(effects, answer)

    def _on_saved(self) -> None:
        self._saved.set()
        self.wake()

    def _show_saved(
        self, effects: Sequence[Effect], answer: Answer | None, since: int, now: int
    ) -> None:
        self._unshown = None
        if now - since > STALL_MS:
            self._table, _ = step(self._table, Delayed(), now)
        self._show(effects, answer)

    def _show(self, effects: Sequence[Effect], answer: Answer | None) -> None:
        self.shown = table = self._table
        for output in self._shows:
            output.show(table.scene)
        for sound in self._sounds:
            if table.choices.volume != self._volume:
                sound.set_volume(table.choices.volume)
            for effect in effects:
                if isinstance(effect, Cue) and effect != Cue():
                    sound.play(effect)
        self._volume = table.choices.volume
        for watcher in self.watchers:
            watcher(table, effects)
        if answer:
            answer(next((e.why for e in effects if isinstance(e, Declined)), None))

    def _acknowledge(self, marked: bool) -> None:
        if marked:
            scene = replace(self.shown.scene, heard=True, glow=self._table.scene.glow)
            for output in self._shows:
                output.show(scene)
        for sound in self._sounds:
            sound.cut()

    def _acknowledge_waiting(self, since: int, now: int) -> int | None:
        if now - since < STALL_MS:
            return since + STALL_MS
        for waiting in list(self._inbox.waiting):
            if isinstance(waiting.event, Tap | Down) and not waiting.acknowledged:
                waiting.acknowledged = True
                self._acknowledge(marked=True)
        return None
