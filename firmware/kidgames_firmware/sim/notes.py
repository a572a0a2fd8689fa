"""What the simulator remembers of the world around the box, from one run to the next."""

import json
from contextlib import suppress
from pathlib import Path

from kidgames.core.tags import Uid
from kidgames_firmware.host import atomic

FILE = "simulator.json"


class Notes:
    """None of it is precious: if the file is lost, the simulator behaves as at its first run."""

    def __init__(self, state: Path) -> None:
        self._path = state / FILE
        # Where paired browsers expect the grown-ups' page; 0 for nowhere yet.
        self.page_port = 0
        # The stickers that the box has been taught once. One that it forgets stays forgotten.
        self.taught: set[Uid] = set()
        # Each dead sticker that was replaced, oldest first, and the one that took its place.
        self.replaced: dict[Uid, Uid] = {}
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
            kept = json.loads(self._path.read_bytes())
            self.page_port = int(kept["page_port"])
            self.taught = set(map(str, kept["taught"]))
            self.replaced = {old: str(new) for old, new in kept["replaced"].items()}

    def save(self) -> None:
        kept = {
            "page_port": self.page_port,
            "taught": sorted(self.taught),
            "replaced": self.replaced,
        }
        with suppress(OSError):
            atomic.write(self._path, json.dumps(kept).encode())
