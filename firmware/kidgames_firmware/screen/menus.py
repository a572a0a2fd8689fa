"""The grown-ups' screens: a picture, some words, and what the two buttons do."""

from functools import lru_cache

from kidgames.core.views import Choice, Confirm, Notice, Picture, Teaching
from kidgames.pieces import Species
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.canvas import BODY, BODY_HEIGHT, HEIGHT, WIDTH, Area, Canvas, paint
from kidgames_firmware.screen.figures import outline
from kidgames_firmware.screen.header import header
from kidgames_firmware.screen.pictures import picture_of
from kidgames_firmware.screen.pieces import small_bug
from kidgames_firmware.screen.sprite import NOTHING, Sprite, row, stack
from kidgames_firmware.screen.text import BOLD, FONTS, PLAIN, SMALL, fitted, line, wrapped

ABOVE_KEYS = BODY._replace(height=BODY_HEIGHT - SMALL.height)
PICTURE_WIDTH = 32
# As many letters as always fit beside a bug from the book.
FEW_LETTERS = 36


@paint.register
def _choice(view: Choice, canvas: Canvas) -> None:
    header(canvas, view.title, prompt=_place(view.at, view.of))
    _entry(canvas, view.picture, view.label, view.note, ABOVE_KEYS)
    _keys(canvas, "next", "pick")


@paint.register
def _teaching(view: Teaching, canvas: Canvas) -> None:
    header(canvas, view.title, prompt=_place(view.at, view.of))
    _entry(
        canvas,
        view.picture,
        f"{view.count} tapped",
        view.note or "Tap every piece like this.",
        ABOVE_KEYS,
    )
    _keys(canvas, view.menu, "next" if view.at + 1 < view.of else "done")


@paint.register
def _notice(view: Notice, canvas: Canvas) -> None:
    header(canvas, view.title)
    words = "\n".join(view.lines)
    area = _beside(canvas, view.picture, BODY, words)
    unbroken = len(wrapped(words, PLAIN, area.width)) <= max(len(view.lines), 4)
    block = fitted(words, area.width, area.height, (PLAIN, SMALL) if unbroken else (SMALL,))
    canvas.centre(block, area._replace(width=block.width))


@paint.register
def _confirm(view: Confirm, canvas: Canvas) -> None:
    header(canvas, view.question)
    area = _beside(canvas, view.picture, BODY, view.note)
    note = fitted(view.note, area.width, 24, (PLAIN, SMALL))
    arrow = Sprite(7, 9).under(art("signs/down"), 0, 2 * canvas.clock.beat())
    button = stack((arrow, art("signs/menu-button")), 0)
    yes = row((button, _labelled("MENU", "yes"), art("signs/tick")), 3)
    answers = row(
        (outline(yes.width + 6, max(yes.height + 6, 22), 4).around(yes), _labelled("ROLL", "no")), 4
    )
    canvas.centre(stack((note, answers), 2, centred=False), area)


def _place(at: int, of: int) -> Sprite:
    return line(f"{at + 1}/{of}", SMALL) if of > 1 else NOTHING


def _labelled(button: str, meaning: str) -> Sprite:
    return stack((line(button, SMALL), line(meaning, SMALL)), 0)


def _entry(canvas: Canvas, picture: Picture, label: str, note: str, area: Area) -> None:
    area = _beside(canvas, picture, area, label + note)
    words = _label_and_note(label, note, area.width, area.height)
    canvas.centre(words, area._replace(width=words.width))


@lru_cache(8)
def _label_and_note(label: str, note: str, width: int, height: int) -> Sprite:
    """The note takes what it needs, up to all but a line or two; the label fills the rest."""
    least = min(len(wrapped(label, SMALL, width)), 2) * SMALL.height
    below = fitted(note, width, height - least, (SMALL,))
    fonts = FONTS if len(wrapped(label, BOLD, width)) < 3 else FONTS[1:]
    return stack((fitted(label, width, height - below.height, fonts), below), 0, centred=False)


def _beside(canvas: Canvas, picture: Picture, area: Area, words: str) -> Area:
    """Draws the picture at the left of `area`, and returns the rest for `words`."""
    drawn = picture_of(picture)
    if isinstance(picture, Species) and len(words) > FEW_LETTERS:
        drawn = small_bug(picture)
    width = max(drawn.width, PICTURE_WIDTH)
    canvas.centre(drawn, area._replace(width=width))
    return area._replace(x=width + 4, width=area.width - width - 4)


def _keys(canvas: Canvas, menu: str, roll: str) -> None:
    left = row((art("signs/menu-key"), line(f"MENU {menu}", SMALL)))
    right = row((art("signs/roll-key"), line(f"ROLL {roll}", SMALL)))
    canvas.put(left, 0, HEIGHT - SMALL.height)
    canvas.put(right, WIDTH - right.width, HEIGHT - SMALL.height)
