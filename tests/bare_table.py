"""Hands on the table's logic alone, with no drivers, screen or disk: for a thousand games."""

from random import Random

from kidgames.table import timers
from kidgames.table.choices import Choices, Settings
from kidgames.table.events import Button, Down, Tap, Tick, Up
from kidgames.table.step import power_on, step
from tests.family import Family


class BareTable(Family):
    shown = None

    def __init__(self, pieces, cards, seed):
        self.now = 0
        entropy = Random(seed).randbytes(16).hex()
        self.shown, _ = power_on(Settings(cards=cards), Choices(), pieces, None, entropy, self.now)

    def wait(self, seconds):
        until = self.now + round(seconds * 1000)
        while (due := timers.deadline(self.shown)) is not None and due <= until:
            self.now = max(self.now, due)
            self._send(Tick())
        self.now = until

    def watch(self):
        while self.shown.show:
            self.wait(0.5)

    def press(self, button=Button.ROLL, ms=60):
        self._send(Down(button))
        self.wait(ms / 1000)
        self._send(Up(button))

    def tap(self, uid):
        self._send(Tap(uid))
        self.wait(0.9)

    def _send(self, event):
        self.shown, _ = step(self.shown, event, self.now)
