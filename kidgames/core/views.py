"""What the box shows, as values. A view says what is meant; the screen decides how it looks.

These serve the lobby, the menu and every game. A game's own views are in its package.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from kidgames.core.moves import Reason
from kidgames.core.tags import Tag
from kidgames.pieces import SHAPES, Shape, Species

# How long a button is held: MENU to open the menu, ROLL to stop short.
HOLD_MS = 1000


@dataclass(frozen=True)
class Player:
    seat: int
    name: str = ""
    is_box: bool = False
    has_left: bool = False

    @property
    def shape(self) -> Shape:
        return SHAPES[self.seat - 1]

    @property
    def called(self) -> str:
        return self.name or self.shape.title()


class Icon(StrEnum):
    # What the table wants from a child.
    PRESS = "press"
    TAP_TILE = "tap-tile"
    TAP_CARD = "tap-card"
    TAP_OWN_TILE = "tap-own-tile"
    WAIT = "wait"
    # The grown-ups' menu.
    BACK = "back"
    UNDO = "undo"
    SKIP = "skip"
    LEAVE = "leave"
    ENTER_TILE = "enter-tile"
    FIX_PILES = "fix-piles"
    TILE_LOST = "tile-lost"
    TABLE = "table"
    FINISH = "finish"
    NEW_GAME = "new-game"
    SOUND_OFF = "sound-0"
    SOUND_LOW = "sound-1"
    SOUND_MIDDLE = "sound-2"
    SOUND_HIGH = "sound-3"
    HOUSE_RULES = "house-rules"
    TEACH = "teach"
    WHAT_TAG = "what-tag"
    ROLL_CALL = "roll-call"
    STICKER = "sticker"
    FORGET = "forget"
    PHONE = "phone"
    POWER = "power"
    DONE = "done"


class Fault(StrEnum):
    """Something a grown-up should know about."""

    READER = "reader"
    SCREEN = "screen"
    BUTTONS = "buttons"
    LIGHTS = "lights"
    VOICE = "voice"
    PAGE = "page"
    # The disk is full or read-only: play goes on unsaved.
    SAVING = "saving"
    # The stored state was damaged and has been set aside.
    DAMAGED = "damaged"


@dataclass(frozen=True)
class Emblem:
    """The picture that stands for a game."""

    game: str


Picture: TypeAlias = Icon | Fault | Emblem | Player | Species | Tag


@dataclass(frozen=True)
class View:
    """One instruction, for one screen."""


@dataclass(frozen=True)
class PickGame(View):
    """The lobby's first question. In all three, MENU steps and ROLL picks."""

    games: tuple[str, ...]
    game: str


@dataclass(frozen=True)
class PickPlayers(View):
    """How many play. One means one child against the box."""

    game: str
    players: int


@dataclass(frozen=True)
class PickLength(View):
    game: str
    short: bool


@dataclass(frozen=True)
class BugBook(View):
    species: Species


@dataclass(frozen=True)
class Refusal(View):
    """A tap or press that did not fit, and what is wanted instead."""

    reason: Reason
    wanted: Picture
    player: Player | None = None


@dataclass(frozen=True)
class Tidy(View):
    """Put the pieces back; ROLL then starts the rematch."""

    game: str


@dataclass(frozen=True)
class Trouble(View):
    """A fault that is worth the whole screen."""

    fault: Fault
    player: Player | None = None


@dataclass(frozen=True)
class Choice(View):
    """Entry `at` (from 0) of a menu that has `of` entries. MENU steps, ROLL picks."""

    title: str
    label: str
    picture: Picture
    at: int
    of: int
    note: str = ""


@dataclass(frozen=True)
class Confirm(View):
    """MENU, the small button, says yes. ROLL says no."""

    question: str
    picture: Picture
    note: str = ""


@dataclass(frozen=True)
class Notice(View):
    """Up to four short lines for a grown-up, beside a picture."""

    title: str
    picture: Picture
    lines: tuple[str, ...] = ()


class Where(StrEnum):
    """Where a real piece belongs."""

    BOARD = "board"
    DECK = "deck"
    FACE_DOWN = "face-down"
    FACE_UP = "face-up"
    PILE = "pile"


@dataclass(frozen=True)
class MoveBack:
    pieces: tuple[Tag, ...]
    to: Where
    # Whose pile, for Where.PILE.
    player: Player | None = None


@dataclass(frozen=True)
class Undone(View):
    """What to move back on the real table (perhaps nothing). MENU undoes more, ROLL plays on."""

    player: Player | None
    moves: tuple[MoveBack, ...]
    more: bool


@dataclass(frozen=True)
class Teaching(View):
    """Tap every piece like the picture. ROLL moves on; `menu` is a word for what MENU does."""

    title: str
    picture: Picture
    count: int
    # Group `at` (from 0) of `of`.
    at: int
    of: int
    note: str = ""
    menu: str = "undo"


@dataclass(frozen=True)
class Pairing(View):
    """`url` as a QR code; for typing instead, the page's address and the short code."""

    url: str
    address: str
    code: str
