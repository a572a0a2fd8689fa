"""The colour drawings, by name. The page fetches them all once."""

from collections.abc import Iterable

from kidgames.core.players import Shape
from kidgames.core.tags import Tag, words_of
from kidgames_firmware.art import picture_of
from kidgames_firmware.art.shapes import shape_picture
from kidgames_firmware.art.svg import svg
from kidgames_firmware.games import PRESENTATIONS
from kidgames_firmware.locales import say


def name_for(tag: Tag) -> str:
    return "-".join(filter(None, words_of(tag))).replace(" ", "-")


def face_of(tag: Tag) -> dict[str, str]:
    return {"picture": name_for(tag), "name": say(tag.name)}


def gallery(pieces: Iterable[Tag]) -> dict[str, str]:
    pictures = {name_for(tag): picture_of(tag) for tag in set(pieces)}
    pictures |= {shape.value: shape_picture(shape) for shape in Shape}
    for game, presentation in PRESENTATIONS.items():
        for thing, back in presentation.tabletop().backs().items():
            pictures[f"{game}-{thing}-back"] = back
    return {name: svg(picture) for name, picture in pictures.items()}
