"""Reads a frame back, as a child would, by finding the art in its pixels. It never draws."""

from kidgames.core.players import Shape
from kidgames.games.cootie.pieces import PARTS, Part
from kidgames_firmware.games.buggo.screens.pieces import art as buggo_art
from kidgames_firmware.games.cootie.screens.pieces import art
from kidgames_firmware.screen.figures import slab
from kidgames_firmware.screen.sprite import from_columns
from kidgames_firmware.screen.text import BOLD, line

# Where the needs and the piles begin, right of the players' shapes.
NEEDS_LEFT = {2: 67, 3: 67, 4: 63}
PILES_LEFT = {2: 97, 3: 97, 4: 93}
LEGS = {2: ("middle",), 3: ("small", "taller"), 4: ("small", "tall")}


def current_shape(pages):
    """Whose turn it is, or who won: the shape at the top left. None if there is none."""
    corner = _columns(pages, 0, 15, 0, 15)
    return next((shape for shape in Shape if art(f"shapes/{shape}-15").columns() == corner), None)


def needs(pages, players):
    """For each seat, how many of every part it needs; {} for a player who has left."""
    return [_needs(row, players) for row in _rows(pages, players, NEEDS_LEFT[players])]


def piles(pages, players):
    """For each seat, its tiles and its spiders."""
    return [_pile(row, players) for row in _rows(pages, players, PILES_LEFT[players])]


def _needs(row, players):
    if _found(row, art("signs/asleep")):
        return {}
    size = "middle" if players == 2 else "small"
    names = {part: [f"{part}-{size}"] for part in PARTS}
    names[Part.LEG] = [f"leg-{leg}" for leg in LEGS[players]]
    names[Part.ANTENNAE].append(f"antenna-{size}")
    names[Part.EYES].append(f"eye-{size}")
    # A pair of eyes holds the likeness of one, and a tall leg that of a short one.
    row, counts = list(row), dict.fromkeys(PARTS, 0)
    pictures = [(art(f"parts/{name}"), part) for part in PARTS for name in names[part]]
    for picture, part in sorted(pictures, key=lambda each: -each[0].ink.bit_count()):
        counts[part] += len(_taken(row, picture))
    assert not any(row), "something in this row is not a part"
    return counts


def _pile(row, players):
    row = list(row)
    spider = _taken(row, buggo_art("spider/pile" if players == 2 else "spider/tiny"))
    _taken(row, buggo_art("pieces/pile-small"))
    digits = sorted((x, digit) for digit in "8069523471" for x, _ in _taken(row, _digit(digit)))
    pips = _taken(row, slab(3, 3) if players == 2 else slab(2, 2))
    assert digits and bool(spider) == bool(pips) and not any(row), "this row is not a pile"
    return int("".join(digit for _, digit in digits)), len(pips)


def _digit(digit):
    return from_columns([column >> 2 for column in line(digit, BOLD).columns()], 9)


def _rows(pages, players, left):
    """The last line of each row is left out: it may hold a dotted rule."""
    height = 48 // players
    return [_columns(pages, left, 128, 16 + at * height, height - 1) for at in range(players)]


def _columns(pages, left, right, top, height):
    whole = (int.from_bytes(pages[x::128], "little") for x in range(left, right))
    return [column >> top & (1 << height) - 1 for column in whole]


def _found(row, picture):
    return _taken(list(row), picture)


def _taken(row, picture):
    """Rubs every exact likeness of `picture` out of `row`, and says where they were."""
    wanted, window, places = picture.columns(), (1 << picture.height) - 1, []
    for x in range(len(row) - picture.width + 1):
        for y in range(row[x].bit_length()):
            if all(row[x + at] >> y & window == column for at, column in enumerate(wanted)):
                places.append((x, y))
                for at, column in enumerate(wanted):
                    row[x + at] ^= column << y
    return places
