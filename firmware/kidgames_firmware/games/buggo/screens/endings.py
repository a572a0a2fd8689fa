"""How a turn ended: small at the left why, and large what to do with the real tiles."""

from kidgames.games.buggo.rules import How
from kidgames.games.buggo.views import TurnEnded
from kidgames_firmware.games.buggo.screens.pieces import art, fanned, tile, tiny_bug
from kidgames_firmware.games.buggo.screens.slots import tiny_slots
from kidgames_firmware.locales import words
from kidgames_firmware.screen.canvas import BODY, BODY_TOP, Area, Canvas
from kidgames_firmware.screen.figures import dots
from kidgames_firmware.screen.header import header
from kidgames_firmware.screen.players import portrait
from kidgames_firmware.screen.prompts import in_hand
from kidgames_firmware.screen.sprite import NOTHING, Sprite, haloed, row, stack, threes

WHY = Area(0, 45)
INSTRUCTION = Area(48, 80)


def paint_turn_ended(view: TurnEnded, canvas: Canvas) -> None:
    header(canvas, words(f"ending-{view.how}"), view.player)
    if view.how is How.SKIPPED:
        canvas.centre(
            row((portrait(view.player, 29), art("signs/asleep"), art("icons/skip")), 5), BODY
        )
    elif why := _why(view, canvas):
        canvas.centre(why, WHY)
        canvas.put(dots(1, 47), WHY.width + 1, BODY_TOP)
        canvas.centre(_instruction(view), INSTRUCTION)
    else:
        canvas.centre(_instruction(view), BODY)


def _instruction(view: TurnEnded) -> Sprite:
    """A hand takes the tiles to their keeper, or turns them face down."""
    tiles = fanned([tile(each) for each in view.tiles], 3) if view.tiles else NOTHING
    if view.how.keeps:
        return row((in_hand(tiles), art("signs/arrow"), portrait(view.player, 29)), 1)
    face_down = fanned([haloed(art("pieces/face-down-21"))] * len(view.tiles), 2)
    turned = stack(
        (art("signs/turn-over-large"), Sprite(0, 0).under(face_down, 10, 0)), 1, centred=False
    )
    return row((in_hand(tiles), turned), 1)


def _why(view: TurnEnded, canvas: Canvas) -> Sprite | None:
    wanted = view.card.bugs if view.card else 0
    match view.how:
        case How.EXACT:
            return stack((*threes(tiny_slots(wanted, view.tiles), 2), art("signs/tick")), 3)
        case How.TOO_MANY if view.tiles:
            extra = row((tiny_bug(view.tiles[-1].species), art("signs/cross")), 2)
            return stack((*threes(tiny_slots(wanted, view.tiles), 2), extra), 4)
        case How.SPIDER:
            return art(f"spider/boo-{canvas.clock.beat()}")
        case How.CAUGHT:
            return art("spider/jar")
        case How.NO_SPIDER:
            return art("spider/jar-empty")
    return None
