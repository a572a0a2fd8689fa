"""Colour drawings, for the browser and for the printed kit. A game's own are in its folder."""

from kidgames.core.tags import Command, Tag
from kidgames.games import GAMES
from kidgames.table.meanings import game_of_piece
from kidgames_firmware.art.cards import ICONS, command_card
from kidgames_firmware.art.drawing import Picture
from kidgames_firmware.games import PRESENTATIONS
from kidgames_firmware.locales import say, words


def picture_of(tag: Tag) -> Picture:
    if game := game_of_piece(tag):
        return PRESENTATIONS[game].drawings().piece(tag)
    if tag.value in GAMES:
        emblem = PRESENTATIONS[tag.value].drawings().emblem()
        return command_card(say(tag.name), emblem, say(GAMES[tag.value].title))
    return command_card(say(tag.name), ICONS[Command(tag.value)], words(f"card-label-{tag.value}"))
