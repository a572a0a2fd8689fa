"""Which Raspberry Pi this is, and what follows from that."""

import re
from pathlib import Path

# /proc/device-tree is a link to the second, which some sandboxes hide.
_MODEL_FILES = ("proc/device-tree/model", "sys/firmware/devicetree/base/model")


def model(root: Path = Path("/")) -> str | None:
    """Such as "Raspberry Pi Zero 2 W Rev 1.0"; None on any other computer."""
    for file in _MODEL_FILES:
        try:
            name = (root / file).read_text("ascii", "replace").strip("\0\n ")
        except OSError:
            continue
        return name if name.startswith("Raspberry Pi") else None
    return None


def is_pi5(name: str | None) -> bool:
    """The Pi 500 and Compute Module 5 have the same chips as a Pi 5."""
    return bool(name and re.match(r"Raspberry Pi (Compute Module )?5", name))


def header_uart(name: str | None) -> str:
    """The serial port on header pins 8 and 10. A Pi 5's serial0 is its debug socket instead."""
    return "/dev/ttyAMA0" if is_pi5(name) else "/dev/serial0"
