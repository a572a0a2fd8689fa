"""Words, in the largest of three bundled fonts that lets them fit. They are never clipped."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from kidgames.core.players import Player
from kidgames_firmware import locales
from kidgames_firmware.screen.sprite import NOTHING, Sprite, from_columns, stack


class Font(NamedTuple):
    name: str
    height: int
    space: int


BOLD, PLAIN, SMALL = FONTS = Font("bold", 13, 3), Font("plain", 10, 2), Font("small", 8, 2)
ELLIPSIS = "…"
# Far more than a screen holds; it bounds the work that any text can cause.
LONGEST = 200
# French puts a no-break space before "!", which must not begin a line.
_WORD = re.compile(r"[\S\u00a0\u202f]+")


@lru_cache(128)
def line(words: str, font: Font) -> Sprite:
    columns = [column for each in _spelled(words, font) for column in (*_glyph(each, font), 0)]
    return from_columns(columns[:-1], font.height)


@lru_cache(64)
def fitted(words: str, width: int, height: int, fonts: Sequence[Font] = FONTS) -> Sprite:
    """Wrapped to fit. What even the last font cannot hold ends in an ellipsis."""
    for font in fonts:
        lines = wrapped(words, font, width)
        if len(lines) * font.height <= height and (font is fonts[-1] or _whole(words, font, width)):
            return block(lines, font)
    kept = lines[: max(height // font.height, 1)]
    return block((*kept[:-1], shortened(kept[-1], font, width)), font)


def block(lines: Sequence[str], font: Font) -> Sprite:
    return stack((line(each, font) for each in lines), 0, centred=False) if lines else NOTHING


@lru_cache(64)
def wrapped(words: str, font: Font, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in words[:LONGEST].splitlines():
        lines.append("")
        for word in _WORD.findall(paragraph):
            joined = f"{lines[-1]} {word}".lstrip()
            if _width(joined, font) <= width:
                lines[-1] = joined
            else:
                lines[-1:] = [*filter(None, lines[-1:]), *_broken(word, font, width)]
    return tuple(lines)


def shortened(words: str, font: Font, width: int) -> str:
    while words and _width(words + ELLIPSIS, font) > width:
        words = words[:-1]
    return words + ELLIPSIS


def drawable_name(player: Player) -> str:
    """A name that the fonts can draw, or else the player's shape. Emoji are left out."""
    name = unicodedata.normalize("NFC", player.name[:LONGEST])
    drawn = [each for each in name if each.isspace() or _stand_in(each, SMALL)]
    lost_letters = sum(map(str.isalnum, drawn)) < sum(map(str.isalnum, name))
    kept = " ".join("".join(drawn).split())
    if kept and not lost_letters:
        return kept
    return locales.words("the-box-short" if player.is_box else f"shape-{player.shape}")


def _whole(words: str, font: Font, width: int) -> bool:
    return all(_width(word, font) <= width for word in _WORD.findall(words[:LONGEST]))


def _broken(word: str, font: Font, width: int) -> Iterator[str]:
    """A word too long for a line breaks at its punctuation if it has any."""
    part = ""
    for piece in re.findall(r"[^-./:]+[-./]?|:[^-./:]*|.", word):
        for bit in [piece] if _width(piece, font) <= width else piece:
            if part and _width(part + bit, font) > width:
                yield part
                part = ""
            part += bit
    yield part


def _width(words: str, font: Font) -> int:
    return sum(len(_glyph(each, font)) + 1 for each in _spelled(words, font)) - 1


def _spelled(words: str, font: Font) -> Iterator[str]:
    for each in unicodedata.normalize("NFC", words):
        yield " " if each.isspace() else _stand_in(each, font) or "?"


def _stand_in(character: str, font: Font) -> str:
    """The character itself, or the letter under its accent, or nothing."""
    plain = unicodedata.normalize("NFKD", character)[0]
    return next((each for each in (character, plain) if each in _glyphs(font)), "")


@lru_cache(512)
def _glyph(character: str, font: Font) -> tuple[int, ...]:
    if character == " ":
        return (0,) * font.space
    return tuple(int(column, 16) for column in _glyphs(font)[character].split())


@cache
def _glyphs(font: Font) -> dict[str, str]:
    lines = (Path(__file__).parent / "fonts" / f"{font.name}.txt").read_text("utf-8").splitlines()
    return {each[0]: each[2:] for each in lines}
