"""Which part has which pin. No pin may serve two parts, or a part and an interface that is on."""

import logging
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from kidgames.core.problem import Problem
from kidgames_firmware.config.settings import Config, DisplaySettings, ReaderSettings
from kidgames_firmware.host import interfaces
from kidgames_firmware.host.interfaces import Interface
from kidgames_firmware.readers import READERS

_OPTIONAL = ("lamp", "buzzer", "die", "seats")

log = logging.getLogger(__name__)


class Claim(NamedTuple):
    # Who has the pin, in words for a message.
    owner: str
    # The name of the interface that it is part of, if any.
    interface: str | None = None


def screen_interface(display: DisplaySettings) -> Interface:
    return interfaces.I2C if display.bus == "i2c" else interfaces.spi(chip_select=0)


def reader_interface(reader: ReaderSettings, model: str | None) -> Interface | None:
    kind = READERS.get(reader.kind)
    return kind.interface(reader.port, model) if kind else None


def interfaces_in_use(config: Config, model: str | None = None) -> dict[str, Interface]:
    """By the part that is on each. The model changes their settings, but never their pins."""
    used = {"screen": screen_interface(config.display)}
    if reader := reader_interface(config.reader, model):
        used["reader"] = reader
    return used


def claims(config: Config, optional: Collection[str] = _OPTIONAL) -> dict[int, Claim]:
    """Raises Problem if a pin is claimed twice."""
    found: dict[int, Claim] = {}
    for claim, pins in _each_claim(config, optional):
        for pin in pins:
            if pin not in found:
                found[pin] = claim
            elif not claim.interface or claim.interface != found[pin].interface:
                raise Problem(
                    f"GPIO {pin} is given to both {found[pin].owner} and {claim.owner}. "
                    "Move one to a free pin."
                )
    return found


def without_clashes(config: Config, given: Collection[str]) -> Config:
    """An optional part that was never mentioned gives up its default pin to one that was."""
    claimed = claims(config, [key for key in _OPTIONAL if key in given])
    off: dict[str, Any] = {}
    for key in _OPTIONAL:
        setting = getattr(config.pins, key)
        if key not in given and (taken := claimed.keys() & _as_tuple(setting)):
            off[key] = () if isinstance(setting, tuple) else None
            message = "[pins] %s is off, because %s has its GPIO %d. To use it, give it another."
            log.info(message, key, claimed[min(taken)].owner, min(taken))
    return replace(config, pins=replace(config.pins, **off))


def _each_claim(
    config: Config, optional: Collection[str]
) -> Iterator[tuple[Claim, tuple[int, ...]]]:
    for part, interface in interfaces_in_use(config).items():
        yield Claim(f"the {part}'s {interface.name}", interface.name), interface.pins
    if config.display.bus == "spi":
        yield Claim("[display] dc"), (config.display.dc,)
    yield Claim("[display] reset"), _as_tuple(config.display.reset)
    for key in ("roll", "menu", *optional):
        yield Claim(f"[pins] {key}"), _as_tuple(getattr(config.pins, key))


def _as_tuple(setting: int | tuple[int, ...] | None) -> tuple[int, ...]:
    return (setting,) if isinstance(setting, int) else setting or ()
