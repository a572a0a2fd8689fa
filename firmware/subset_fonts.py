"""Rewrites the screen's font files from the X11 misc-fixed fonts.

    python firmware/subset_fonts.py /usr/share/fonts/X11/misc

Debian has them in xfonts-base. To add characters, edit RANGES.

A line is a character, then its columns in hexadecimal with bit 0 on top. Blank columns at
the sides are dropped, which makes the fonts proportional.
"""

import gzip
import io
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FOLDER = Path(__file__).parent / "kidgames_firmware" / "screen" / "fonts"
SOURCES = {"bold": ("7x13B", 13), "plain": ("6x10", 10), "small": ("5x8", 8)}
# Latin with its extensions, Greek, Cyrillic, Vietnamese, and typographic punctuation.
RANGES = (
    (0x21, 0x7E),
    (0xA1, 0x17F),
    (0x1A0, 0x1B0),
    (0x218, 0x21B),
    (0x386, 0x3CE),
    (0x400, 0x45F),
    (0x490, 0x4E9),
    (0x1EA0, 0x1EF9),
    (0x2013, 0x2026),
)
# The originals draw a full stop as a small cross, squeeze m and w into a fixed width, and stand
# the Spanish opening exclamation mark on the line, where it looks like an i.
RETOUCHED = {
    "bold": {
        ".": "600 600",
        ":": "660 660",
        "¡": "1fb0 1fb0",
        "m": "7e0 7e0 20 7e0 7c0 20 7e0 7c0",
        "w": "3e0 7e0 600 3c0 3c0 600 7e0 3e0",
    },
    "plain": {".": "80", ":": "88", "¡": "3e8"},
    "small": {".": "40", ":": "48", "¡": "f4"},
}
NO_SUCH_CHARACTER = "\u4e00"


def columns(font: ImageFont.FreeTypeFont, character: str, height: int) -> list[int]:
    image = Image.new("1", (16, height))
    ImageDraw.Draw(image).text((0, 0), character, 1, font)
    left, _, right, _ = image.getbbox() or (0, 0, 0, 0)
    return [
        sum(1 << y for y in range(height) if image.getpixel((x, y))) for x in range(left, right)
    ]


def subset(source: Path, height: int, retouched: dict[str, str]) -> str:
    data = io.BytesIO(gzip.decompress(source.read_bytes()))
    font = ImageFont.truetype(data, height, layout_engine=ImageFont.Layout.BASIC)
    missing = columns(font, NO_SUCH_CHARACTER, height)
    characters = (chr(code) for first, last in RANGES for code in range(first, last + 1))
    glyphs = {each: columns(font, each, height) for each in characters if each.isprintable()}
    lines = {
        character: " ".join(f"{column:x}" for column in glyph)
        for character, glyph in glyphs.items()
        if glyph and glyph != missing
    }
    return "".join(f"{character} {glyph}\n" for character, glyph in (lines | retouched).items())


if __name__ == "__main__":
    for name, (source, height) in SOURCES.items():
        glyphs = subset(Path(sys.argv[1], f"{source}.pcf.gz"), height, RETOUCHED[name])
        (FOLDER / f"{name}.txt").write_text(glyphs, "utf-8", newline="\n")
