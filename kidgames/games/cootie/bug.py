"""One player's bug: the body comes first, then the head, then the rest in any order."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from kidgames.pieces import PARTS, Part, Style


class Miss(StrEnum):
    """Why a roll earned nothing."""

    BODY_FIRST = "body-first"
    HEAD_FIRST = "head-first"
    HAVE_IT = "have-it"


@dataclass(frozen=True)
class Bug:
    # How many of each part it has, and has when complete, in the order of the die's faces.
    parts: tuple[int, ...] = (0, 0, 0, 0, 0, 0)
    goal: tuple[int, ...] = (1, 1, 1, 1, 1, 6)
    styles: frozenset[Style] = frozenset()

    @property
    def complete(self) -> bool:
        return self.parts == self.goal

    def has(self, part: Part) -> int:
        return self.parts[part.face - 1]

    def needs(self, part: Part) -> int:
        return self.goal[part.face - 1] - self.has(part)

    def style(self, part: Part) -> Style | None:
        return next((style for style in self.styles if style.part is part), None)

    def miss(self, part: Part) -> Miss | None:
        if not self.needs(part):
            return Miss.HAVE_IT
        if part is not Part.BODY and not self.has(Part.BODY):
            return Miss.BODY_FIRST
        if part not in (Part.BODY, Part.HEAD) and not self.has(Part.HEAD):
            return Miss.HEAD_FIRST
        return None

    def given(self, part: Part, count: int) -> Bug:
        parts = (n + count * (each is part) for each, n in zip(PARTS, self.parts, strict=True))
        return Bug(tuple(parts), self.goal, self.styles)

    def wearing(self, part: Part, style: Style | None) -> Bug:
        others = frozenset(worn for worn in self.styles if worn.part is not part)
        return replace(self, styles=others | {style} if style else others)
