"""All of the box that a route may use."""

from dataclasses import dataclass
from pathlib import Path

from kidgames.table.state import Table
from kidgames_firmware.config import Config
from kidgames_firmware.runtime.daemon import Daemon, Inbox
from kidgames_firmware.runtime.health import Troubles
from kidgames_firmware.runtime.task import Clock
from kidgames_firmware.web.codes import Codes
from kidgames_firmware.web.phones import Phones


@dataclass(frozen=True)
class Link:
    config: Config
    state: Path
    daemon: Daemon
    inbox: Inbox
    troubles: Troubles
    clock: Clock
    phones: Phones
    codes: Codes

    @property
    def table(self) -> Table:
        return self.daemon.shown
