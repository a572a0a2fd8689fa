"""Reads a frame back, as a child would, by finding the art in its pixels. It never draws."""

from kidgames.core.players import Shape
from kidgames.games.cootie.pieces import Part
from kidgames_firmware.games.buggo.screens.pieces import art as buggo_art
from kidgames_firmware.games.cootie.screens.pieces import art
from kidgames_firmware.screen.figures import slab
from kidgames_firmware.screen.sprite import from_columns, points
from kidgames_firmware.screen.text import BOLD, line

# Where the piles begin, right of the players' shapes.
PILES_LEFT = {2: 97, 3: 97, 4: 93}


def current_shape(pages):
    """Whose turn it is, or who won: the shape at the top left. None if there is none."""
    corner = _columns(pages, 0, 15, 0, 15)
    return next((shape for shape in Shape if art(f"shapes/{shape}-15").columns() == corner), None)


def needs(pages, players):
    """For each seat, how many of every part its bug lacks; {} for a player who has left."""
    width = 96 // players
    places = (_columns(pages, left, left + width, 16, 48) for left in range(32, 128, width))
    return [_gaps(place, players) for place in places]


def spiders_to_catch(pages):
    return len(_taken(_columns(pages, 16, 128, 0, 16), buggo_art("spider/jar-tiny-empty")))


def piles(pages, players):
    """For each seat, its tiles and its spiders."""
    return [_pile(row, players) for row in _rows(pages, players, PILES_LEFT[players])]


def _gaps(place, players):
    """A part is there if its picture is, going by the half of it that nothing covers."""
    if _found(place, art("signs/asleep")):
        return {}
    file, left = ("bug", 2) if players == 2 else ("small-bug", (len(place) - 23) // 2)
    lit = {(x - left, y) for x, column in enumerate(place) for y in range(48) if column >> y & 1}

    def has(name):
        picture = art(f"{file}/{name}")
        ink = set(points(picture))
        dark = set(points(picture._replace(ink=picture.mask))) - ink
        return (
            len(dark & lit) < len(dark) / 5
            if len(dark) > len(ink)
            else len(ink & lit) > len(ink) / 2
        )

    gaps = {
        Part.BODY: not has("body"),
        Part.HEAD: not has("head"),
        Part.ANTENNAE: not has("antenna-1"),
        Part.EYES: not (has("head") and has("eye-1")),
        Part.MOUTH: not (has("head") and has("mouth")),
        Part.LEG: sum(not has(f"leg-{leg}") for leg in range(1, 7)),
    }
    return {part: int(count) for part, count in gaps.items()}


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
