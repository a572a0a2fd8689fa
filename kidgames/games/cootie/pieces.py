"""The parts of a Cootie bug, and their tags. The values are stored, so they never change."""

from enum import StrEnum

from kidgames.core.lessons import Group, Lesson
from kidgames.core.messages import Message, message
from kidgames.core.tags import Tag, TagKind


class Part(StrEnum):
    """In the order of the die's faces."""

    BODY = "body"
    HEAD = "head"
    ANTENNAE = "antennae"
    EYES = "eyes"
    MOUTH = "mouth"
    LEG = "leg"

    @property
    def face(self) -> int:
        return PARTS.index(self) + 1


PARTS = tuple(Part)


class Style(StrEnum):
    """Another way to wear the antennae or the mouth."""

    HAT = "hat"
    BOW = "bow"
    TONGUE = "tongue"
    TEETH = "teeth"
    LIPS = "lips"

    @property
    def part(self) -> Part:
        return Part.ANTENNAE if self in (Style.HAT, Style.BOW) else Part.MOUTH


class PartTag(Tag):
    def __init__(self, part: Part, style: Style | None = None) -> None:
        super().__init__("part", part.value, style.value if style else "")

    @property
    def part(self) -> Part:
        return Part(self.value)

    @property
    def style(self) -> Style | None:
        return Style(self.detail) if self.detail else None

    @property
    def name(self) -> Message:
        return message(f"tag-part-{self.detail or self.value}")


PART_TAGS = TagKind(
    "part",
    tuple(
        PartTag(part, style)
        for part in Part
        for style in (None, *Style)
        if not style or style.part is part
    ),
    detail="style",
)

# The printed kit's cards, in the order that the box teaches them. Every mouth there has a style.
KIT_PARTS = tuple(tag for tag in PART_TAGS.meanings if tag != PartTag(Part.MOUTH))

LESSON = Lesson("Cootie parts", message("lesson-parts"), tuple(map(Group, KIT_PARTS)), rank=1)
