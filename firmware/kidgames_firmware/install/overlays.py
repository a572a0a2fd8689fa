"""Which GPIOs the lines of config.txt give to the kernel's drivers."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kidgames_firmware.host import interfaces
from kidgames_firmware.host.interfaces import I2C, I2S
from kidgames_firmware.install import config_txt

# How the names of sound cards' overlays begin. Each takes all four I2S pins.
_SOUND_CARDS = (
    *("adau", "akkordion", "allo-", "audioinjector", "dionaudio", "fe-pi-audio", "googlevoicehat"),
    *("hifiberry", "i2s-", "iqaudio", "justboom", "max98357a", "merus-amp", "pifi-", "pisound"),
    *("rpi-codeczero", "rpi-dac", "rpi-digi", "rpi-proto", "seeed-", "wm8960"),
)
# The pins that an overlay takes unless the parameter of that name moves them.
_DEFAULT_PINS = {
    "dht11": {"gpiopin": 4},
    "gpio-fan": {"gpiopin": 12},
    "gpio-ir": {"gpio_pin": 18},
    "gpio-ir-tx": {"gpio_pin": 18},
    "gpio-key": {"gpio": 3},
    "gpio-led": {"gpio": 22},
    "gpio-poweroff": {"gpiopin": 26},
    "gpio-shutdown": {"gpio_pin": 3},
    "i2c-gpio": {"i2c_gpio_sda": 23, "i2c_gpio_scl": 24},
    "max98357a": {"sdmode-pin": 4},
    "pps-gpio": {"gpiopin": 18},
    "pwm": {"pin": 18},
    "pwm-2chan": {"pin": 18, "pin2": 19},
    "rotary-encoder": {"pin_a": 4, "pin_b": 17},
    "w1-gpio": {"gpiopin": 4},
    "w1-gpio-pullup": {"gpiopin": 4},
}
# The pins that an overlay, or the boards that use it, take with no parameter to say so.
_FIXED_PINS = {
    "audremap": (12, 13),
    "googlevoicehat-soundcard": (16,),
    # The MiniAmp's mute and shutdown.
    "hifiberry-dac": (16, 26),
    "spi1-1cs": (18, 19, 20, 21),
    "spi1-2cs": (17, 18, 19, 20, 21),
    "spi1-3cs": (16, 17, 18, 19, 20, 21),
}
# In any overlay, a parameter with a name like these holds a GPIO number.
_NAMES_A_PIN = re.compile(r"(?:.+[_-])?(?:gpio|gpiopin|pin)(?:\d|_[ab]|_sda|_scl)?|interrupt")
_CHOOSES_TWO_PINS = re.compile(r"pins_(\d\d?)_(\d\d?)")


class TakenPin(NamedTuple):
    pin: int
    line: str
    # The name of the interface that it is taken for, if any.
    interface: str | None = None


def taken_pins(lines: Sequence[str], model: str | None) -> Iterator[TakenPin]:
    settings = config_txt.values([line for line in lines if not config_txt.overlay_in(line)])
    switches = [
        (I2C, "dtparam=i2c_arm=on"),
        (I2S, "dtparam=i2s=on"),
        *((on, on.boot_lines[0]) for on in (interfaces.spi(0), interfaces.serial("auto", model))),
    ]
    for interface, line in switches:
        [name] = config_txt.values([line])
        if config_txt.is_on(settings.get(name, "")):
            yield from (TakenPin(pin, line, interface.name) for pin in interface.pins)
    for line, name, parameters in config_txt.overlays(lines):
        if name.startswith(_SOUND_CARDS):
            yield from (TakenPin(pin, line, I2S.name) for pin in I2S.pins)
        yield from (TakenPin(pin, line) for pin in _own_pins(name, parameters))


def _own_pins(overlay: str, parameters: dict[str, str]) -> list[int]:
    pins = dict(_DEFAULT_PINS.get(overlay, {}))
    fixed = _FIXED_PINS.get(overlay, ())
    for name, value in parameters.items():
        if _NAMES_A_PIN.fullmatch(name) and re.fullmatch(r"\d\d?", value):
            pins[name] = int(value)
        elif pair := _CHOOSES_TWO_PINS.fullmatch(name):
            fixed = (int(pair[1]), int(pair[2]))
    if "no-sdmode" in parameters:
        pins.pop("sdmode-pin", None)
    return [*pins.values(), *fixed]
