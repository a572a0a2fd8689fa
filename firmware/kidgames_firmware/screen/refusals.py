"""When something does not fit: what it was, and then, larger and moving, what is wanted."""

from kidgames.core.moves import Reason
from kidgames.core.tags import PartTag
from kidgames.core.views import Fault, Refusal, Trouble
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.canvas import Area, Canvas, paint
from kidgames_firmware.screen.header import header
from kidgames_firmware.screen.pictures import badged, picture_of
from kidgames_firmware.screen.prompts import tapping
from kidgames_firmware.screen.text import PLAIN, SMALL, fitted

# A few words, a picture, and the badge on its corner.
REASONS = {
    Reason.NOT_A_MOVE: ("Not in this game", "icons/game", "signs/cross"),
    Reason.GAME_OVER: ("The game is over", "icons/finish", "signs/tick"),
    Reason.NOT_NOW: ("Not just now", "icons/wait", "signs/cross"),
    Reason.UNKNOWN_TAG: ("Unknown tag", "icons/sticker", "signs/question"),
    Reason.NOT_IN_GAME: ("From another game", "icons/game", "signs/question"),
    Reason.WRONG_PART: ("Find this part", "pieces/parts", "signs/cross"),
    Reason.DRAW_FIRST: ("A card first", "icons/tile", "signs/cross"),
    Reason.WRONG_DECK: ("Not those cards", "icons/deck", "signs/cross"),
    Reason.TURN_ONE_FIRST: ("Turn a tile first", "signs/button-0", "signs/cross"),
    Reason.ALREADY_TURNED: ("Already turned", "icons/face-up", "signs/cross"),
    Reason.IN_A_PILE: ("That is in a pile", "icons/pile", "signs/cross"),
    Reason.NOT_YOURS: ("One of your own", "icons/table", "signs/cross"),
    Reason.GIVE_BACK_FIRST: ("Give one back first", "spider/middle", "pieces/face-down-9"),
    Reason.NONE_LEFT: ("No such tile there", "pieces/face-down-21", "signs/cross"),
    Reason.ALREADY_THERE: ("Already there", "icons/pile", "signs/tick"),
    Reason.NO_SUCH_PLAYER: ("Nobody sits there", "icons/seat", "signs/question"),
    Reason.LAST_PLAYER: ("The last one stays", "icons/leave", "signs/cross"),
}
TROUBLES = {
    Fault.READER: ("No reader", "Check its wires and switches."),
    Fault.SCREEN: ("Screen trouble", "Check its wires."),
    Fault.BUTTONS: ("Button trouble", "Check their wires."),
    Fault.LIGHTS: ("No lights", "Check the wires.\nPlay goes on."),
    Fault.VOICE: ("No voice", "Check the speaker.\nPlay goes on."),
    Fault.PAGE: ("No phone page", "Run kidgames doctor.\nPlay goes on."),
    Fault.SAVING: ("Cannot save", "The disk is full or read-only. Play goes on."),
    Fault.DAMAGED: ("Damaged save", "The saved data has been set aside."),
}


@paint.register
def _refusal(view: Refusal, canvas: Canvas) -> None:
    plain = view.reason.capitalize(), "icons/game", "signs/cross"
    words, picture, badge = REASONS.get(view.reason, plain)
    header(canvas, words, view.player)
    canvas.centre(badged(art(picture), art(badge)), Area(4, 44))
    canvas.centre(art("signs/arrow"), Area(54, 14))
    pose = canvas.clock.beat()
    wanted = picture_of(view.wanted, pose)
    canvas.centre(
        tapping(wanted, pose) if isinstance(view.wanted, PartTag) else wanted, Area(72, 52)
    )


@paint.register
def _trouble(view: Trouble, canvas: Canvas) -> None:
    title, advice = TROUBLES[view.fault]
    header(canvas, title, view.player)
    canvas.centre(picture_of(view.fault), Area(0, 40))
    words = fitted(advice, 84, 48, (PLAIN, SMALL))
    canvas.centre(words, Area(44, words.width))
