"""Finds a working GPIO backend for gpiozero. Missing hardware never falls back to the simulator."""

import importlib
import logging
import os
import tempfile
from typing import Any

from kidgames.core.problem import Problem
from kidgames_firmware.host import board

_FACTORIES = {
    "lgpio": "LGPIOFactory",
    "rpigpio": "RPiGPIOFactory",
    "native": "NativeFactory",
    "pigpio": "PiGPIOFactory",
    "mock": "MockFactory",
}
_REMEDY = 'Run "sudo make install", or "sudo apt install python3-lgpio" and join the gpio group.'

log = logging.getLogger(__name__)


def open_pins(backend: str) -> Any:
    """A gpiozero pin factory."""
    if backend == "auto":
        backend = os.environ.get("GPIOZERO_PIN_FACTORY", "auto").lower()
    if backend not in ("auto", *_FACTORIES):
        choices = ", ".join(_FACTORIES)
        raise Problem(f'GPIOZERO_PIN_FACTORY cannot be "{backend}". Choose from: {choices}.')
    failures: list[str] = []
    for name in _candidates(backend):
        try:
            factory = _factory(name)
        # Each backend fails in its own way, with errors that share no base class.
        except Exception as error:
            failures.append(f"{name}: {error}")
            continue
        if failures and name == "native":
            log.warning("No GPIO backend (%s); using gpiozero's own. %s", failures[0], _REMEDY)
        return factory
    where = _REMEDY if board.model() else "This computer is not a Raspberry Pi."
    raise Problem(
        f"Cannot reach the buttons: no GPIO backend works ({'; '.join(failures)}). {where}"
    )


def _candidates(backend: str) -> list[str]:
    if backend != "auto":
        return [backend]
    model = board.model()
    if board.is_pi5(model):
        return ["lgpio"]
    return ["lgpio", "rpigpio", *["native"] * bool(model)]


def _factory(name: str) -> Any:
    if name == "mock":
        from kidgames_firmware.sim.pins import Header

        return Header()
    # Importing lgpio makes a pipe in the working directory, and fails if it cannot.
    if name == "lgpio" and "LG_WD" not in os.environ and not os.access(".", os.W_OK):
        os.environ["LG_WD"] = tempfile.mkdtemp(prefix="kidgames-")
    factory = getattr(importlib.import_module(f"gpiozero.pins.{name}"), _FACTORIES[name])()
    # Raises on a computer that is not a Pi.
    _ = factory.board_info
    return factory
