"""After an undo: which real pieces to move, and where to."""

from functools import lru_cache

from kidgames.core.views import Icon, MoveBack, Undone, Where
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.canvas import BODY, Canvas, paint
from kidgames_firmware.screen.header import header
from kidgames_firmware.screen.pictures import picture_of, token_of
from kidgames_firmware.screen.players import shape
from kidgames_firmware.screen.sprite import NOTHING, Sprite, row, threes
from kidgames_firmware.screen.text import PLAIN, SMALL, fitted, line

MOST_MOVES, MOST_PIECES = 3, 6
# Small and large pictures.
PLACES = {
    Where.BOARD: ("pieces/board", "pieces/board-large"),
    Where.DECK: ("pieces/deck", "icons/deck"),
    Where.FACE_DOWN: ("pieces/face-down-13", "pieces/face-down-31"),
    Where.FACE_UP: ("pieces/face-up-13", "icons/face-up"),
    Where.PILE: ("pieces/pile", "icons/pile"),
}


@paint.register
def _undone(view: Undone, canvas: Canvas) -> None:
    keys = "MENU: undo more\nROLL: play on" if view.more else "Back at the start\nROLL: play on"
    header(canvas, keys, view.player, art("signs/undo"))
    moves = view.moves[:MOST_MOVES]
    if not moves:
        words = fitted("Undone. Nothing to move back.", 80, 48, (PLAIN,))
        canvas.centre(row((picture_of(Icon.UNDO), words), 8), BODY)
    for move, area in zip(moves, BODY.down(len(moves)), strict=True):
        canvas.centre(_move(move, len(moves) == 1 and len(move.pieces) == 1), area)


@lru_cache(8)
def _move(move: MoveBack, large: bool) -> Sprite:
    owner = shape(move.player, 19 if large else 11) if move.player else NOTHING
    place = row((art(PLACES[move.to][large]), owner), 1)
    if large:
        return row((picture_of(move.pieces[0]), art("signs/arrow"), place), 8)
    tokens = [token_of(piece) for piece in move.pieces]
    if len(tokens) > MOST_PIECES:
        tokens[MOST_PIECES - 2 :] = [line(f"+{len(tokens) - MOST_PIECES + 2}", SMALL)]
    return row((*threes(tokens, 1), art("signs/arrow"), place), 3)
