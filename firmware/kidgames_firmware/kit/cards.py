"""Every kind of card, sixteen to a page. Neighbours share a cut."""

from collections import Counter
from collections.abc import Sequence

from kidgames.core.tags import CardTag, Tag
from kidgames.games.buggo.rules import DECKS
from kidgames.kit import COMMANDS, PARTS
from kidgames_firmware.art import picture_of
from kidgames_firmware.kit.sheet import TOP, WIDTH, Area, Piece, Sheet, cut_round

_WIDE, _HIGH = 43, 57.5
_ACROSS, _ON_A_PAGE = 4, 16
_DECK = (
    "Optional: the box has a deck of its own. Cut two pages at once. Put a sticker in the middle "
    "of each card's back, cover it with wide tape, and teach the cards from the ones up to the "
    "spiders."
)
_EXTRA = (
    "Optional: the little-ones deck, for players who remember nothing yet. Teach these with the "
    "other spider cards, add them to the deck, and take out two cards of each number."
)
_PARTS = (
    "Optional: a child taps the part they rolled, and the bug on the screen wears it. The cards "
    "with dark borders are shortcuts for a grown-up. Put a sticker on each back, cover it with "
    "wide tape, and teach them in reading order."
)


def card_sheets() -> list[Sheet]:
    deck = [CardTag(face) for face in DECKS["standard"]]
    extra = Counter(DECKS["little-ones"]) - Counter(DECKS["standard"])
    pages = [deck[n : n + _ON_A_PAGE] for n in range(0, len(deck), _ON_A_PAGE)]
    return [
        *(_sheet(f"Buggo cards, {n} of {len(pages)}", _DECK, p) for n, p in enumerate(pages, 1)),
        _sheet("Extra spiders for little ones", _EXTRA, [CardTag(f) for f in extra.elements()]),
    ]


def part_and_command_sheet() -> Sheet:
    return _sheet("Cootie part cards and command cards", _PARTS, (*PARTS, *COMMANDS))


def _sheet(title: str, advice: str, tags: Sequence[Tag]) -> Sheet:
    pieces = tuple(Piece(picture_of(tag), _area(n), tag, border=2) for n, tag in enumerate(tags))
    return Sheet(title, advice, pieces, tuple(cut_round(piece.area) for piece in pieces))


def _area(n: int) -> Area:
    row, column = divmod(n, _ACROSS)
    return Area((WIDTH - _ACROSS * _WIDE) / 2 + column * _WIDE, TOP + row * _HIGH, _WIDE, _HIGH)
