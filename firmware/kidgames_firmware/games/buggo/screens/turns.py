"""A turn: drawing a card, searching for its bugs, and paying the spider."""

from collections.abc import Sequence

from kidgames.core.views import Icon
from kidgames.games.buggo.pieces import Face, TileTag
from kidgames.games.buggo.views import CardDrawn, Drawing, Owing, Searching
from kidgames_firmware.games.buggo.screens.endings import instruction
from kidgames_firmware.games.buggo.screens.pieces import art, card
from kidgames_firmware.games.buggo.screens.piles import piles
from kidgames_firmware.games.buggo.screens.slots import CORNER, fill
from kidgames_firmware.locales import words
from kidgames_firmware.screen.canvas import BODY_TOP, Area, Canvas
from kidgames_firmware.screen.figures import dots, outline, slab
from kidgames_firmware.screen.header import header
from kidgames_firmware.screen.pictures import picture_of
from kidgames_firmware.screen.players import portrait, shape
from kidgames_firmware.screen.prompts import tapping
from kidgames_firmware.screen.sprite import NOTHING, row, stack
from kidgames_firmware.screen.text import drawable_name

LEFT, RIGHT = Area(0, 43), Area(45, 29)
# The card's width as it turns over.
FLIP_WIDTHS, FLIP_MS = (31, 17, 5, 19), 240


def paint_drawing(view: Drawing, canvas: Canvas) -> None:
    player = view.holdings[view.turn - 1].player
    header(canvas, drawable_name(player), player, art("pieces/deck"))
    pose = canvas.clock.beat()
    prompt = tapping(art("signs/card"), pose) if view.tagged else picture_of(Icon.PRESS, pose)
    if view.last and view.last.tiles:
        last = view.last
        canvas.centre(instruction(last.tiles, last.player if last.how.keeps else None), LEFT)
        canvas.put(dots(1, 31), 44, BODY_TOP)
        canvas.centre(stack((shape(player, 15), prompt), 2), RIGHT)
    else:
        canvas.centre(portrait(player, 41), LEFT)
        canvas.centre(prompt, RIGHT)
    piles(canvas, view.holdings, view.turn)


def paint_card_drawn(view: CardDrawn, canvas: Canvas) -> None:
    header(canvas, _quest(view.card), view.player)
    turned = canvas.clock.step(len(FLIP_WIDTHS), FLIP_MS)
    area = Area(82, 46)
    if turned < len(FLIP_WIDTHS):
        canvas.centre(outline(FLIP_WIDTHS[turned], 47, 2), area)
    else:
        canvas.centre(card(view.card, 47), area)
        _wanted(canvas, view.card)


def paint_searching(view: Searching, canvas: Canvas) -> None:
    header(canvas, _quest(view.card), view.holdings[view.turn - 1].player, card(view.card, 15))
    piles(canvas, view.holdings, view.turn)
    if _wanted(canvas, view.card, view.turned):
        canvas.centre(tapping(art("pieces/tile-11"), canvas.clock.beat()), CORNER)


def paint_owing(view: Owing, canvas: Canvas) -> None:
    player = view.holdings[view.turn - 1].player
    header(canvas, words("give-one-back"), player)
    pose = canvas.clock.beat()
    turn_back = (
        row((art("signs/turn-over"), art("pieces/face-down-13"))) if view.turned else NOTHING
    )
    canvas.put(stack((slab(1, 3 * pose + 1), art("spider/middle")), 0), 5, BODY_TOP)
    canvas.centre(turn_back, LEFT._replace(y=49, height=15))
    own = row((shape(player, 15), art("pieces/pile-small")), 1)
    canvas.centre(stack((own, art("signs/down"), tapping(art("pieces/tile-11"), pose)), 1), RIGHT)
    piles(canvas, view.holdings, view.turn)


def _quest(face: Face) -> str:
    return words("find-bugs", count=face.bugs) if face.bugs else words("find-spider")


def _wanted(canvas: Canvas, face: Face, turned: Sequence[TileTag] = ()) -> bool:
    """What the card asks for. Returns whether every bug has landed."""
    if face.bugs:
        return fill(canvas, face.bugs, turned)
    canvas.centre(art("spider/large-0"), Area(0, 47))
    canvas.centre(art("signs/question"), CORNER._replace(y=BODY_TOP, height=20))
    return True
