"""The printed kit. What every family needs comes first, and tags come in teaching order."""

from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.host import atomic
from kidgames_firmware.kit.bugs import bug_sheets
from kidgames_firmware.kit.cards import card_sheets, part_and_command_sheet
from kidgames_firmware.kit.guide import guide_sheet
from kidgames_firmware.kit.mat import mat_sheets
from kidgames_firmware.kit.pdf import pdf_of
from kidgames_firmware.kit.sheet import Sheet
from kidgames_firmware.kit.tiles import tile_sheets


def sheets() -> list[Sheet]:
    sections = {
        "Buggo tiles": tile_sheets(),
        "mat and shapes": mat_sheets(),
        "Cootie bugs": bug_sheets(),
        "optional cards": [*card_sheets(), part_and_command_sheet()],
    }
    pages: list[Sheet] = []
    contents = []
    for name, section in sections.items():
        first = len(pages) + 2  # the guide is page 1
        contents.append(f"{first} to {first + len(section) - 1}, {name}")
        pages += section
    advice = (
        "Print on one side of white card, 160 to 200 gsm, at 100%. You need scissors, a glue "
        f"stick, tape, and 36 RFID stickers. Pages: {'; '.join(contents)}."
    )
    return [guide_sheet(advice), *pages]


def write_kit(file: Path, paper: str) -> int:
    """Write the whole file or nothing, and say how many pages it has."""
    # A slip of the keyboard must not put a PDF in place of something else.
    if file.suffix.lower() != ".pdf":
        raise Problem(f"Cannot write {file}: the name must end in .pdf. Try kit.pdf.")
    pages = sheets()
    try:
        atomic.write(file, pdf_of(pages, paper))
    except OSError as error:
        raise Problem(f"Cannot write {file}: {_why(error, file)}") from error
    return len(pages)


def _why(error: OSError, file: Path) -> str:
    match error:
        case FileNotFoundError() | NotADirectoryError():
            return f"there is no folder {file.parent}. Make it, or choose another."
        case IsADirectoryError():
            return "that is a folder. Choose another name."
        case PermissionError():
            return "permission denied. Close the file if it is open, or choose another place."
        case _:
            return f"{error.strerror}. Choose another name or place."
