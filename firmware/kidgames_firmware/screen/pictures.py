"""A picture for everything that a view can name. None is over 45 wide or 39 high."""

from kidgames.core.tags import CardTag, CommandTag, PartTag, Tag, TileTag
from kidgames.core.views import Emblem, Fault, Icon, Picture, Player
from kidgames.pieces import Command, Species
from kidgames_firmware.screen import pieces
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.games import art_of
from kidgames_firmware.screen.players import portrait
from kidgames_firmware.screen.prompts import pressing, tapping
from kidgames_firmware.screen.sprite import Sprite, haloed, row

_COMMANDS = {
    Command.UNDO: Icon.UNDO,
    Command.NEW_GAME: Icon.NEW_GAME,
    Command.FINISH: Icon.FINISH,
    Command.SOUND: Icon.SOUND_HIGH,
}
_FAULTS = {
    Fault.BUTTONS: "signs/button-0",
    Fault.VOICE: "icons/sound-3",
    Fault.PAGE: "icons/phone",
}


def picture_of(thing: Picture, pose: int = 0) -> Sprite:
    """Those that ask for a press or a tap have a second `pose`, 1."""
    match thing:
        case Icon():
            return _icon(thing, pose)
        case Fault():
            return badged(art(_FAULTS.get(thing, f"icons/{thing}")), art("icons/alert"))
        case Emblem(game):
            return art_of(game).emblem()
        case Player():
            return portrait(thing, 29)
        case Species():
            return pieces.large_bug(thing)
        case TileTag():
            return pieces.tile(thing, 31)
        case CardTag(face):
            return pieces.card(face, 31)
        case PartTag(part, style):
            return pieces.part(part, style)
        case CommandTag(command):
            return picture_of(_COMMANDS.get(command) or Emblem(command.value))


def token_of(tag: Tag) -> Sprite:
    """At most 13 by 15, for a list."""
    match tag:
        case TileTag():
            return pieces.tile(tag, 13)
        case CardTag(face):
            return pieces.card(face, 15)
        case PartTag(part):
            return art(f"parts/{part}-middle")
        case CommandTag():
            return art("pieces/card-13")


def badged(picture: Sprite, badge: Sprite) -> Sprite:
    """With `badge` over its lower right corner."""
    badge = haloed(badge)
    return picture.under(
        badge, max(picture.width - badge.width + 6, 0), max(picture.height - badge.height + 4, 0)
    )


def _icon(icon: Icon, pose: int) -> Sprite:
    match icon:
        case Icon.PRESS:
            return pressing(pose)
        case Icon.TAP_TILE:
            return tapping(art("icons/tile"), pose)
        case Icon.TAP_CARD:
            return tapping(art("pieces/card-21"), pose)
        case Icon.TAP_OWN_TILE:
            return tapping(row((art("pieces/pile"), art("pieces/face-up-13"))), pose, 6)
    return art(f"icons/{icon}")
