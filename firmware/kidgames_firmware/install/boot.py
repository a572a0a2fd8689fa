"""What a board and configuration need from the boot files. Nothing here writes."""

import re
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.config import Config
from kidgames_firmware.config.pins import claims, interfaces_in_use
from kidgames_firmware.host import board
from kidgames_firmware.host.interfaces import UART
from kidgames_firmware.install import config_txt
from kidgames_firmware.install.target import SYSTEM, read_text

# Before Bookworm the files were in /boot, where a note of the same name now stands.
_FOLDERS = ("/boot/firmware", "/boot")
_SERIAL_CONSOLE = re.compile(r"(?<!\S)console=(?:serial0|ttyAMA0|ttyS0)(?:,\S*)?(?!\S)")

# Overlays that take a pin unasked: the pin, and the parameter that moves it.
_PIN_TAKERS = {
    "gpio-shutdown": (3, "gpio_pin"),
    "w1-gpio": (4, "gpiopin"),
    "max98357a": (4, "sdmode-pin"),
}


def folder(root: Path = SYSTEM) -> str:
    for name in _FOLDERS:
        if all((root / name[1:] / file).is_file() for file in ("config.txt", "cmdline.txt")):
            return name
    raise Problem(
        f"Cannot find config.txt and cmdline.txt in {root / 'boot/firmware'}. "
        "This needs Raspberry Pi OS, with its boot partition mounted."
    )


def uses_header_uart(config: Config) -> bool:
    return any(used.name == UART for used in interfaces_in_use(config).values())


def needed_settings(config: Config, model: str | None) -> list[str]:
    """Lines of config.txt."""
    used = interfaces_in_use(config, model).values()
    return list(dict.fromkeys(line for interface in used for line in interface.boot_lines))


def missing_settings(config: Config, root: Path = SYSTEM, text: str | None = None) -> list[str]:
    """The needed lines that config.txt, or `text` in its place, does not give this board."""
    present = _in_force(root, text)
    return [line for line in needed_settings(config, board.model(root)) if not _met(line, present)]


def consoles_in_the_way(config: Config, root: Path = SYSTEM) -> list[str]:
    """The words of cmdline.txt that put a login prompt on the reader's wires."""
    return serial_consoles(_read(root, "cmdline.txt") or "") if uses_header_uart(config) else []


def serial_consoles(cmdline: str) -> list[str]:
    return _SERIAL_CONSOLE.findall(cmdline)


def without_serial_consoles(cmdline: str) -> str:
    return " ".join(word for word in cmdline.split() if not serial_consoles(word)) + "\n"


def pin_clashes(config: Config, root: Path = SYSTEM) -> list[str]:
    """A sentence for each well-known overlay that takes one of the box's pins."""
    return [
        f'"{line}" in config.txt takes GPIO{pin}, which the box uses. {_way_out(line)}'
        for line in _in_force(root)
        if (pin := _pin_taken(line)) is not None and pin in claims(config)
    ]


def _way_out(line: str) -> str:
    return 'Add ",no-sdmode" to it.' if "max98357a" in line else "Remove it, or move its pin."


def _pin_taken(line: str) -> int | None:
    overlay, *parameters = line.removeprefix("dtoverlay=").split(",")
    if overlay not in _PIN_TAKERS or "no-sdmode" in parameters:
        return None
    default, parameter = _PIN_TAKERS[overlay]
    moved = config_txt.values(parameters).get(parameter, "")
    return int(moved) if moved.isdecimal() else default


def _met(line: str, present: list[str]) -> bool:
    if line.startswith("dtoverlay="):
        return line in present
    [(name, wanted)] = config_txt.values([line]).items()
    value = config_txt.values(present).get(name, "")
    if name == "i2c_baudrate":
        return value.isdecimal() and int(value) >= int(wanted)
    return value in ("1", "on", "yes", "true")


def _in_force(root: Path, text: str | None = None) -> list[str]:
    if text is None:
        text = _read(root, "config.txt") or ""
    whole = config_txt.with_includes(text, lambda name: _read(root, name))
    return list(config_txt.lines_in_force(whole, board.model(root)))


def _read(root: Path, name: str) -> str | None:
    return read_text(root / folder(root)[1:] / name.lstrip("/"))
