"""When something does not fit: what it was, and then, larger and moving, what is wanted."""

from kidgames.core.moves import AnyReason, Reason
from kidgames.core.tags import Tag
from kidgames.core.views import Refusal, Trouble
from kidgames_firmware.games import PRESENTATIONS
from kidgames_firmware.locales import words
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.canvas import Area, Canvas
from kidgames_firmware.screen.header import header
from kidgames_firmware.screen.pictures import badged, picture_of
from kidgames_firmware.screen.prompts import tapping
from kidgames_firmware.screen.sprite import Sprite
from kidgames_firmware.screen.text import PLAIN, SMALL, fitted

# A picture, and the badge on its corner.
REASONS: dict[AnyReason, tuple[str, str]] = {
    Reason.NOT_A_MOVE: ("icons/game", "signs/cross"),
    Reason.GAME_OVER: ("icons/finish", "signs/tick"),
    Reason.NOT_NOW: ("icons/wait", "signs/cross"),
    Reason.UNKNOWN_TAG: ("icons/sticker", "signs/question"),
    Reason.NOT_IN_GAME: ("icons/game", "signs/question"),
    Reason.NO_SUCH_PLAYER: ("icons/seat", "signs/question"),
    Reason.LAST_PLAYER: ("icons/leave", "signs/cross"),
}


def paint_refusal(view: Refusal, canvas: Canvas) -> None:
    header(canvas, words(f"refused-{view.reason.id}"), view.player)
    canvas.centre(_what_went_wrong(view.reason), Area(4, 44))
    canvas.centre(art("signs/arrow"), Area(54, 14))
    pose = canvas.clock.beat()
    wanted = picture_of(view.wanted, pose)
    canvas.centre(tapping(wanted, pose) if isinstance(view.wanted, Tag) else wanted, Area(72, 52))


def paint_trouble(view: Trouble, canvas: Canvas) -> None:
    header(canvas, words(f"fault-{view.fault}"), view.player)
    canvas.centre(picture_of(view.fault), Area(0, 40))
    advice = fitted(words(f"advice-{view.fault}"), 84, 48, (PLAIN, SMALL))
    canvas.centre(advice, Area(44, advice.width))


def _what_went_wrong(reason: AnyReason) -> Sprite:
    for game in PRESENTATIONS.values():
        if picture := game.screens().refusals.get(reason):
            return picture()
    return badged(*map(art, REASONS.get(reason, REASONS[Reason.NOT_A_MOVE])))
