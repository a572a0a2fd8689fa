"""Reads the sprites that are drawn as text. A file is read when it is first needed.

Under a heading such as `== mouth` come rows of equal length, one character a pixel: `#` is lit,
`o` is dark, and `.` lets the background through. `== hat at 8 0` also places the picture.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from kidgames_firmware.screen.sprite import NOTHING, Sprite, parsed

FOLDER = Path(__file__).with_name("sprites")


def art_from(folder: Path) -> Callable[[str], Sprite]:
    """Finds sprites in `folder`, or among the shared ones if it has no file of that name."""

    @cache
    def art(name: str) -> Sprite:
        """`art("shapes/star-15")` is the picture headed `== star-15` in shapes.txt."""
        stem, picture = name.split("/")
        file = folder / f"{stem}.txt"
        if not file.exists():
            file = FOLDER / file.name
        heading, *rows = pictures_in(file)[picture].strip().splitlines()
        match heading.split():
            case [_, "at", x, y]:
                return NOTHING.under(parsed(rows), int(x), int(y))
        return parsed(rows)

    return art


art = art_from(FOLDER)


@cache
def pictures_in(file: Path) -> dict[str, str]:
    _, *pictures = file.read_text("ascii").split("\n== ")
    return {picture.split(maxsplit=1)[0]: picture for picture in pictures}
