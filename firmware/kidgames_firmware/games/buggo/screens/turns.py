"""A turn: drawing a card, searching for its bugs, choosing to stop, and paying the spider."""

from collections.abc import Sequence

from kidgames.core.players import Player
from kidgames.core.views import HOLD_MS
from kidgames.games.buggo import views
from kidgames.games.buggo.pieces import Face, TileTag
from kidgames_firmware.games.buggo.screens import pieces
from kidgames_firmware.games.buggo.screens.pieces import art
from kidgames_firmware.games.buggo.screens.piles import PLAY, jars, piles
from kidgames_firmware.games.buggo.screens.slots import SLOTS, fill, tiny_slots
from kidgames_firmware.locales import words
from kidgames_firmware.screen.canvas import BODY, BODY_TOP, Area, Canvas
from kidgames_firmware.screen.figures import dots, outline, ring
from kidgames_firmware.screen.header import header
from kidgames_firmware.screen.players import portrait, shape
from kidgames_firmware.screen.prompts import holding, pressing, tapping
from kidgames_firmware.screen.sprite import Sprite, row, stack
from kidgames_firmware.screen.text import drawable_name

RIGHT = Area(66, 62)
# As shares of its full width, while a card or tile turns towards its edge.
TURNING_WIDTHS = (1, 0.6, 0.2)
WOBBLE_MS = 400
RING_BEADS = 48


def paint_drawing(view: views.Drawing, canvas: Canvas) -> None:
    player = view.holdings[view.turn - 1].player
    header(canvas, drawable_name(player), player, jars(view.hunt))
    pose = canvas.clock.beat()
    if view.tagged:
        canvas.centre(tapping(art("icons/card"), pose, small=True), PLAY)
    else:
        canvas.centre(row((portrait(player, 29), pressing(pose)), 6), PLAY)
    piles(canvas, view.holdings, view.turn)


def paint_turning(view: views.Turning, canvas: Canvas) -> None:
    header(canvas, drawable_name(view.player), view.player)
    last = len(TURNING_WIDTHS) - 1
    share = TURNING_WIDTHS[canvas.clock.step(last, views.TURNING_MS * last // (last + 1))]
    # If the save is slow, it wobbles on its edge.
    if canvas.clock.after(WOBBLE_MS) and canvas.clock.beat(2, WOBBLE_MS):
        share = TURNING_WIDTHS[-2]
    width, height = (35, 47) if view.is_card else (31, 31)
    canvas.centre(outline(round(width * share), height, 3, 2), RIGHT)
    canvas.centre(art("signs/turn-over-large"), SLOTS)


def paint_card_drawn(view: views.CardDrawn, canvas: Canvas) -> None:
    header(canvas, _quest(view.card), view.player)
    canvas.centre(portrait(view.player, 41), SLOTS)
    canvas.centre(pieces.card(view.card, 47), RIGHT)


def paint_searching(view: views.Searching, canvas: Canvas) -> None:
    header(canvas, _quest(view.card), view.player, jars(view.hunt))
    if view.card.bugs:
        fill(canvas, view.card.bugs)
    else:
        canvas.centre(art("spider/wanted"), SLOTS)
    canvas.centre(pieces.turning_one_over(canvas.clock.beat()), RIGHT)


def paint_counting(view: views.Counting, canvas: Canvas) -> None:
    header(canvas, _quest(view.card), view.player)
    if view.turned:
        canvas.centre(pieces.tile(view.turned[-1]), RIGHT)
    fill(canvas, view.card.bugs, view.turned, source=RIGHT)


def paint_choosing(view: views.Choosing, canvas: Canvas) -> None:
    """Each side has what is to be had, above what the hand does to get it."""
    header(canvas, words("more-or-keep"), view.player, jars(view.hunt))
    pose = canvas.clock.beat()
    more = tapping(art("pieces/face-down-13"), pose, small=True)
    canvas.centre(stack((row(tiny_slots(view.card.bugs, view.turned), 1), more), 7), SLOTS)
    canvas.put(dots(1, 47), 65, BODY_TOP)
    if view.by_holding:
        keep = row((holding(), _kept(view.turned, view.player)), 2)
    else:
        keep = row((pressing(1 - pose), _kept(view.turned, view.player)), 7)
    canvas.centre(keep, RIGHT._replace(x=67, width=61))


def paint_stopping(view: views.Stopping, canvas: Canvas) -> None:
    header(canvas, words("hold-to-keep"), view.player)
    button = holding()
    if view.held:
        filled = canvas.clock.step(RING_BEADS, HOLD_MS)
        button = ring(48, RING_BEADS, filled).around(pressing(1), -1)
    canvas.centre(button, Area(0, 48))
    tiles = pieces.fanned([pieces.tile(each) for each in view.turned], 3)
    canvas.centre(row((tiles, art("signs/arrow"), shape(view.player, 29)), 2), Area(52, 76))


def paint_owing(view: views.Owing, canvas: Canvas) -> None:
    header(canvas, words("give-one-back"), view.player, jars(view.hunt))
    giving = pieces.giving_one_back(canvas.clock.beat())
    canvas.centre(row((portrait(view.player, 19), giving), 2), BODY)


def _kept(tiles: Sequence[TileTag], player: Player) -> Sprite:
    held = pieces.fanned([pieces.small_tile(each) for each in tiles], 2)
    return stack((held, art("signs/down"), shape(player, 19)), 1)


def _quest(face: Face) -> str:
    return words("find-bugs", count=face.bugs) if face.bugs else words("find-spider")
