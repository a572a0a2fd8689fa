"""Before a small game: which pieces to find, and laying the tiles face down."""

from kidgames.games.buggo.pieces import Face, TileTag
from kidgames.games.buggo.views import Gathering, Mixing
from kidgames_firmware.games.buggo.screens.pieces import art, picture, tile
from kidgames_firmware.locales import words
from kidgames_firmware.screen.canvas import BODY, Canvas
from kidgames_firmware.screen.figures import slab
from kidgames_firmware.screen.header import header, press
from kidgames_firmware.screen.prompts import in_hand
from kidgames_firmware.screen.sprite import dotted, row, stack, threes

_TILES_ACROSS = 4


def paint_gathering(view: Gathering, canvas: Canvas) -> None:
    """Under each piece, a small blank for every one to find."""
    are_tiles = isinstance(view.pieces[0][0], TileTag)
    total = sum(count for _, count in view.pieces)
    title = words("gather-tiles" if are_tiles else "gather-cards", count=total)
    header(canvas, title, prompt=press(canvas))
    blank = slab(8, 8, 1) if are_tiles else slab(5, 7, 1)
    for (piece, count), area in zip(view.pieces, BODY.across(len(view.pieces)), strict=True):
        blanks = [row([blank] * 2)] * 2 if count == 4 else threes([blank] * count, 2)
        column = stack((picture(piece, 0), *blanks), 2 if are_tiles else 1)
        canvas.centre(column, area._replace(height=column.height))


def paint_mixing(view: Mixing, canvas: Canvas) -> None:
    header(canvas, words("mix-tiles"), prompt=press(canvas))
    down = art("pieces/face-down-13")
    tiles = [down] * (view.tiles - 1) + [down if canvas.clock.beat() else dotted(down)]
    rows = (row(tiles[at : at + _TILES_ACROSS]) for at in range(0, len(tiles), _TILES_ACROSS))
    turning = in_hand(tile(TileTag(Face.TWO))), art("signs/turn-over-large"), stack(rows)
    canvas.centre(row(turning, 2), BODY)
