"""Small C programs that play a slow card, a sound card and the kernel's GPIO chip."""

import subprocess
from pathlib import Path

FOLDER = Path("build", "stand-ins").absolute()
SLOW_CARD = FOLDER / "slow_card.so"
GPIO_CHIP = FOLDER / "gpiochip.so"
APLAY = FOLDER / "aplay"


def build():
    FOLDER.mkdir(parents=True, exist_ok=True)
    for made in (SLOW_CARD, GPIO_CHIP, APLAY):
        kind = ["-shared", "-fPIC"] if made.suffix == ".so" else []
        source = Path(__file__).with_name(f"{made.stem}.c")
        subprocess.run(["cc", *kind, "-o", made, source], check=True)
