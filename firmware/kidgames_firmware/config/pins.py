"""No pin may serve two parts, or a part and a bus that is in use."""

import logging
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from kidgames.core.problem import Problem
from kidgames_firmware.config.settings import Config

_OPTIONAL = ("lamp", "buzzer", "die", "seats")
_HEADER_UARTS = ("auto", "/dev/serial0", "/dev/ttyAMA0", "/dev/ttyS0")


def without_clashes(config: Config, given: Collection[str]) -> Config:
    """An optional part that was never mentioned gives up its default pin to one that was."""
    users: dict[int, str] = {}
    for user, pins in _claims(config, [key for key in _OPTIONAL if key in given]):
        for pin in pins:
            if pin in users:
                raise Problem(
                    f"GPIO {pin} is given to both {users[pin]} and {user}. Move one to a free pin."
                )
            users[pin] = user
    off: dict[str, Any] = {}
    for key in _OPTIONAL:
        if key not in given and (taken := users.keys() & _pins(getattr(config.pins, key))):
            off[key] = () if isinstance(getattr(config.pins, key), tuple) else None
            message = "[pins] %s is off, because %s has its GPIO %d. To use it, give it another."
            logging.getLogger(__name__).info(message, key, users[min(taken)], min(taken))
    return replace(config, pins=replace(config.pins, **off))


def _claims(config: Config, optional: list[str]) -> Iterator[tuple[str, tuple[int, ...]]]:
    if config.display.bus == "i2c":
        yield "the screen's I2C bus", (2, 3)
    else:
        yield "the screen's SPI bus", (7, 8, 9, 10, 11)
        yield "[display] dc", (config.display.dc,)
    if config.reader.kind != "none" and config.reader.port in _HEADER_UARTS:
        yield "the reader's UART", (14, 15)
    yield "[display] reset", _pins(config.display.reset)
    for key in ("roll", "menu", *optional):
        yield f"[pins] {key}", _pins(getattr(config.pins, key))


def _pins(setting: int | tuple[int, ...] | None) -> tuple[int, ...]:
    return (setting,) if isinstance(setting, int) else setting or ()
