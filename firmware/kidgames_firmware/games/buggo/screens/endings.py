"""How a turn ended, and what to do with the real tiles: keep them, or turn them back."""

from collections.abc import Sequence
from functools import lru_cache

from kidgames.core.players import Player
from kidgames.core.views import HOLD_MS
from kidgames.games.buggo.pieces import TileTag
from kidgames.games.buggo.rules import How
from kidgames.games.buggo.views import Stopping, TurnEnded
from kidgames_firmware.games.buggo.screens.pieces import art, small_bug, tile
from kidgames_firmware.games.buggo.screens.piles import PLAY
from kidgames_firmware.games.buggo.screens.slots import CORNER, fill
from kidgames_firmware.locales import words
from kidgames_firmware.screen.canvas import BODY_TOP, Area, Canvas
from kidgames_firmware.screen.figures import dots, ring, slab
from kidgames_firmware.screen.header import header
from kidgames_firmware.screen.pictures import badged
from kidgames_firmware.screen.players import portrait, shape
from kidgames_firmware.screen.prompts import pressing
from kidgames_firmware.screen.sprite import Sprite, haloed, row, stack, threes, upside_down

INSTRUCTION = Area(82, 46)
RING_BEADS = 48


def paint_turn_ended(view: TurnEnded, canvas: Canvas) -> None:
    header(canvas, words(f"ending-{view.how}"), view.player)
    _why(view, canvas)
    if view.tiles:
        canvas.put(dots(1, 47), 78, BODY_TOP)
        canvas.centre(instruction(view.tiles, view.player if view.how.keeps else None), INSTRUCTION)


def paint_stopping(view: Stopping, canvas: Canvas) -> None:
    header(canvas, words("hold-to-keep"), view.player)
    filled = canvas.clock.step(RING_BEADS, HOLD_MS) if view.held else 0
    area = Area(6, 48)
    canvas.centre(ring(48, RING_BEADS, filled), area)
    canvas.centre(pressing(1 if view.held else canvas.clock.beat()), area._replace(height=43))
    canvas.centre(art("signs/arrow"), Area(58, 20))
    canvas.centre(instruction(view.turned, view.player), INSTRUCTION)


@lru_cache(8)
def instruction(tiles: Sequence[TileTag], keeper: Player | None) -> Sprite:
    """The tiles, above where they go: to their keeper's shape, or face down. At most 44 by 48."""
    size = {1: 31, 2: 21}.get(len(tiles), 13)
    if keeper:
        where = row((art("signs/arrow"), shape(keeper, 15 if size == 31 else 19)), 3)
    else:
        where = row((art("signs/turn-over"), art("pieces/face-down-13")))
    return stack(
        (*threes([tile(each, size) for each in tiles[:6]], 1), where), 1 if size != 21 else 4
    )


def _why(view: TurnEnded, canvas: Canvas) -> None:
    match view.how:
        case How.EXACT | How.STOPPED | How.TOO_MANY:
            _count(view, canvas)
        case How.SPIDER:
            _spider_drops(canvas)
        case How.CAUGHT:
            canvas.centre(row((art("spider/jar"), art("signs/tick")), 4), PLAY)
        case How.NO_SPIDER:
            found = _last_bug(view)
            canvas.centre(
                row((badged(art("spider/jar-empty"), art("signs/cross")), found), 4), PLAY
            )
        case How.GAVE_BACK:
            canvas.centre(
                row((portrait(view.player, 19), art("signs/arrow"), art("pieces/table-large")), 4),
                PLAY,
            )
        case How.SKIPPED:
            canvas.centre(row((portrait(view.player, 29), art("icons/skip")), 6), PLAY)


def _count(view: TurnEnded, canvas: Canvas) -> None:
    wanted = view.card.bugs if view.card else sum(each.face.bugs for each in view.tiles)
    if not fill(canvas, wanted, view.tiles, hop=view.how is not How.STOPPED):
        return
    if view.how is not How.TOO_MANY:
        canvas.centre(art("signs/tick"), CORNER)
    else:
        # The bug that found no room lands on its back.
        fallen = upside_down(_last_bug(view))
        canvas.centre(
            Sprite(24, 24).under(fallen, 0, 5).under(haloed(art("signs/cross")), 13, 0), CORNER
        )


def _last_bug(view: TurnEnded) -> Sprite:
    return small_bug(view.tiles[-1].species if view.tiles else None)


def _spider_drops(canvas: Canvas) -> None:
    dropped = round(10 * canvas.clock.progress(0, 400))
    spider = art(f"spider/large-{canvas.clock.beat()}")
    canvas.put(art("spider/web"), 0, BODY_TOP)
    canvas.put(stack((slab(1, dropped), spider), 0), 24, BODY_TOP)
