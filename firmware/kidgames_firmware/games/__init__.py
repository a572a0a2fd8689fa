"""How each game looks and sounds. Nothing else in this package names a game."""

from kidgames_firmware.games.buggo import BuggoPresentation
from kidgames_firmware.games.cootie import CootiePresentation
from kidgames_firmware.presentation import Presentation

PRESENTATIONS: dict[str, Presentation] = {
    "cootie": CootiePresentation(),
    "buggo": BuggoPresentation(),
}


def style_sheet(name: str) -> str:
    """Every game's CSS file of that name, as one."""
    files = (game.folder / name for game in PRESENTATIONS.values())
    return "\n".join(file.read_text("utf-8") for file in files if file.exists())
