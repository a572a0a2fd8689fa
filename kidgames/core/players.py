"""Who plays. A child who cannot read knows their seat by its shape."""

from dataclasses import dataclass
from enum import StrEnum


class Shape(StrEnum):
    """In seat order."""

    STAR = "star"
    HEART = "heart"
    MOON = "moon"
    TRIANGLE = "triangle"


SHAPES = tuple(Shape)


@dataclass(frozen=True)
class Player:
    seat: int
    name: str = ""
    is_box: bool = False
    has_left: bool = False
    helped: bool = False

    @property
    def shape(self) -> Shape:
        return SHAPES[self.seat - 1]

    @property
    def called(self) -> str:
        """The name in JSON and at the command line, which are the same in every language."""
        return self.name or self.shape.title()
