"""gpiozero's mock pins, with switches on them and no memory."""

from collections.abc import Callable
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin


class SimulatedPin(MockPWMPin):  # type: ignore[misc]
    # A closed switch holds the pin low, whatever pulls it up.
    grounded = False

    def drive_high(self) -> None:
        if not self.grounded:
            super().drive_high()

    def _change_state(self, value: float) -> bool:
        changed = bool(super()._change_state(value))
        if changed:
            # A mock pin would keep every change for ever.
            self.clear_states()
            self._tell_watchers()
        return changed

    def _set_frequency(self, value: float | None) -> None:
        super()._set_frequency(value)
        self._tell_watchers()

    def _call_when_changed(self) -> None:
        # Its ticks count back from the moment of delivery, so they suit virtual time too.
        callback = self.when_changed
        state = self._state
        self.factory.relay(lambda late_ms=0: callback(-late_ms / 1000, state))

    def _enable_event_detect(self) -> None:
        if self.factory.refuses_edges:
            raise RuntimeError("Failed to add edge detection")

    def _tell_watchers(self) -> None:
        for watcher in self.factory.watchers:
            watcher(self._number, float(self._state), self._frequency)


class Header(MockFactory):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(pin_class=SimulatedPin)
        # Told the pin, its level or duty, and its frequency, whenever one changes.
        self.watchers: list[Callable[[int, float, float | None], None]] = []
        # As RPi.GPIO does on kernel 6.6 and later.
        self.refuses_edges = False
        # Delivers each edge; it may do so later, saying how late.
        self.relay: Callable[[Callable[..., None]], None] = lambda deliver: deliver()
        self._numbered: dict[int, Any] = {}

    @staticmethod
    def ticks() -> float:
        return 0.0

    def ground(self, number: int, closed: bool) -> None:
        pin = self._pin(number)
        pin.grounded = closed
        if pin.function == "input":
            drive = pin.drive_low if closed else pin.drive_high
            drive()

    def level(self, number: int) -> float:
        """What an LED or a buzzer on this pin gets."""
        pin = self._pin(number)
        return float(pin.state) if pin.function == "output" else 0.0

    def _pin(self, number: int) -> Any:
        if number not in self._numbered:
            self._numbered[number] = self.pin(number)
        return self._numbered[number]
