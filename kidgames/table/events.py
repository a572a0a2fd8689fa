"""All that can happen to the table."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from kidgames.core.moves import Move
from kidgames.core.tags import Command, TagChanges, Tags, Uid
from kidgames.core.views import Fault, Pairing


class Button(StrEnum):
    ROLL = "roll"
    MENU = "menu"


@dataclass(frozen=True)
class Down:
    button: Button
    # How long it has waited behind a slow save. A hold is timed from the real press.
    ago_ms: int = 0


@dataclass(frozen=True)
class Up:
    button: Button


@dataclass(frozen=True)
class Tap:
    uid: Uid
    # False for a 125 kHz ID that was read only once: noise can pass its checksum.
    sure: bool = True


@dataclass(frozen=True)
class Tick:
    """The table's deadline has come."""


@dataclass(frozen=True)
class Delayed:
    """The result is only now on show, since saving it took this long."""

    ms: int


@dataclass(frozen=True)
class VoiceReady:
    """How many milliseconds each phrase takes to say. Empty when nothing can be heard."""

    lengths: Mapping[str, int]


@dataclass(frozen=True)
class Health:
    fault: Fault
    working: bool


@dataclass(frozen=True)
class PowerOffRefused:
    """The system would not power off, so the goodbye on the screen is untrue."""


@dataclass(frozen=True)
class Imported:
    """Another program has changed the stored tags."""

    tags: Tags


@dataclass(frozen=True)
class Seeded:
    """Fresh entropy, for the next match."""

    seed: str


@dataclass(frozen=True)
class PairingCode:
    """The code to show; None once it has been used, or cannot be."""

    view: Pairing | None
    paired: bool = False


# The rest come from the page or the command line, where the grown-up has already confirmed.


@dataclass(frozen=True)
class Start:
    """Ends a match in progress. One player means one child against the box."""

    game: str
    players: int
    rules: str | None = None


@dataclass(frozen=True)
class Order:
    """What that command card would do."""

    command: Command


@dataclass(frozen=True)
class MakeRepair:
    """One of the repairs on offer."""

    move: Move


class CountStep(StrEnum):
    PILE = "pile"
    ADD = "add"
    TAKE_BACK = "take-back"
    CONFIRM = "confirm"
    STOP = "stop"


@dataclass(frozen=True)
class CountPiles:
    """One step of fix piles. `which` is the seat for PILE, and the tag's value for ADD."""

    step: CountStep
    which: str = ""


@dataclass(frozen=True)
class Rename:
    """One name for each shape; empty for none, and None to leave it as it is."""

    names: tuple[str | None, ...]


@dataclass(frozen=True)
class SetRules:
    game: str
    rules: str


@dataclass(frozen=True)
class SetCards:
    cards: str


@dataclass(frozen=True)
class SetStop:
    stop: str


@dataclass(frozen=True)
class SetPace:
    pace: str


@dataclass(frozen=True)
class SetLanguage:
    language: str


@dataclass(frozen=True)
class SetHelp:
    seat: int
    helped: bool


@dataclass(frozen=True)
class SetVolume:
    volume: int


@dataclass(frozen=True)
class Retag:
    changes: TagChanges


@dataclass(frozen=True)
class Delete:
    """Take a match that is over out of the history."""

    seed: str


@dataclass(frozen=True)
class MeantFor:
    """A request that holds only for the game and move that its sender was looking at."""

    # As `requests.moment` gave it.
    moment: str
    request: "Request"


Request: TypeAlias = (
    Start
    | Order
    | MakeRepair
    | CountPiles
    | Rename
    | SetRules
    | SetCards
    | SetStop
    | SetPace
    | SetLanguage
    | SetHelp
    | SetVolume
    | Retag
    | Delete
    | MeantFor
)
Event: TypeAlias = (
    Down
    | Up
    | Tap
    | Tick
    | Delayed
    | VoiceReady
    | Health
    | PowerOffRefused
    | Imported
    | Seeded
    | PairingCode
    | Request
)
