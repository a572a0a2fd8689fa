"""The one place that turns a file somebody saved into text, whatever program saved it."""

import codecs
import os
from pathlib import Path

from kidgames.core.problem import Problem

LARGEST = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Invisible, and pasted in from web pages and word processors.
_BLANKS = str.maketrans({"\u00a0": " ", "\u200b": None, "\ufeff": None, "\x1a": None})


def read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(LARGEST + 1))
    except OSError as error:
        raise Problem(f"cannot be read: {error.strerror}. Check the path.") from None


def decode(raw: bytes) -> str:
    """Text with \\n for every line ending."""
    if len(raw) > LARGEST:
        raise Problem("is over 1 MB, far more than it could need. Check that it is the right file.")
    try:
        text = raw.decode(_encoding(raw))
    except UnicodeDecodeError:
        text = raw.decode("cp1252", "replace")
    if "\0" in text or text.startswith(("PK\3\4", "{\\rtf")):
        raise Problem(
            "is not plain text. Save it again as plain text, or from a spreadsheet as CSV."
        )
    return text.replace("\r\n", "\n").replace("\r", "\n").translate(_BLANKS)


def write(path: Path, text: str) -> None:
    """Whole or not at all, even if the power fails."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    # UTF-16 with no mark: every other byte of plain letters is zero.
    if raw[1:4:2] == b"\0\0":
        return "utf-16-le"
    return "utf-16-be" if raw[0:4:2] == b"\0\0" else "utf-8"
