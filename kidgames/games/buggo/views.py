"""What the box shows during Buggo. It never tells where a tile is, or what is left."""

from dataclasses import dataclass

from kidgames.core.players import Player
from kidgames.core.views import GamePicture, View
from kidgames.games.buggo.pieces import Face, Species, TileTag
from kidgames.games.buggo.rules import How

CARD_MS = 900
ENDING_MS = 1800

# What a child is asked for.
TAP_TILE = GamePicture("buggo", "tap-tile")
TAP_OWN_TILE = GamePicture("buggo", "tap-own-tile")
# Places on the table.
DECK = GamePicture("buggo", "deck")
FACE_DOWN = GamePicture("buggo", "face-down")
FACE_UP = GamePicture("buggo", "face-up")
PILE = GamePicture("buggo", "pile")
TABLE = GamePicture("buggo", "table")
# Repairs.
ENTER_TILE = GamePicture("buggo", "enter-tile")
FIX_PILES = GamePicture("buggo", "fix-piles")
TILE_LOST = GamePicture("buggo", "tile-lost")


@dataclass(frozen=True)
class BugBook(View):
    species: Species


@dataclass(frozen=True)
class Holding:
    """A player's pile. `tiles` includes the spiders."""

    player: Player
    tiles: int
    spiders: int


@dataclass(frozen=True)
class TurnEnded(View):
    """What `player` does with `tiles`: keeps them (`how.keeps`), or turns them face down."""

    player: Player
    how: How
    tiles: tuple[TileTag, ...]
    card: Face | None = None


@dataclass(frozen=True)
class Drawing(View):
    """Waiting for `turn` to draw: with ROLL, or by tapping a real card if `tagged`.
    The last turn's ending stays in view."""

    holdings: tuple[Holding, ...]
    turn: int
    tagged: bool
    last: TurnEnded | None = None


@dataclass(frozen=True)
class CardDrawn(View):
    player: Player
    card: Face


@dataclass(frozen=True)
class Searching(View):
    """Waiting for a tile. The bugs of `turned` fill the card's slots; the last tile's hop in."""

    holdings: tuple[Holding, ...]
    turn: int
    card: Face
    turned: tuple[TileTag, ...] = ()


@dataclass(frozen=True)
class Stopping(View):
    """Hold ROLL to keep `turned`. While it is `held`, a ring fills in HOLD_MS."""

    player: Player
    turned: tuple[TileTag, ...]
    held: bool


@dataclass(frozen=True)
class Owing(View):
    """After the spider: waiting for one of the player's own tiles. `turned` go back too."""

    holdings: tuple[Holding, ...]
    turn: int
    turned: tuple[TileTag, ...] = ()


@dataclass(frozen=True)
class TilesWon(View):
    holdings: tuple[Holding, ...]
    winners: tuple[int, ...]
