"""Turns a scene into the 128x64 picture on the OLED. The same scene and time, the same picture."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from kidgames.core.scene import Scene
from kidgames.core.views import View
from kidgames_firmware.screen import games, lobby, menus, pairing, refusals, undone
from kidgames_firmware.screen.canvas import HEIGHT, WIDTH, Canvas, paint

if TYPE_CHECKING:
    from PIL import Image

# Importing a module of screens registers its painters.
__all__ = ["Frame", "draw", "image_of", "lobby", "menus", "pairing", "refusals", "undone"]


class Frame(NamedTuple):
    # 8 pages of 128 columns, bit 0 on top: the controller's own order.
    pages: bytes
    # When the picture next changes; None if it is still.
    again_at: int | None


def draw(scene: Scene, now: int) -> Frame:
    view, canvas = scene.beat.view, Canvas(scene, now)
    if paint.dispatch(type(view)) is paint.dispatch(View):
        games.load_painters(type(view))
    paint(view, canvas)
    change = canvas.clock.next_change
    return Frame(canvas.pages(), None if change is None else scene.since + change)


def image_of(pages: bytes) -> Image.Image:
    from PIL import Image

    columns = b"".join(pages[x::WIDTH] for x in range(WIDTH))
    on_its_side = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")
    return on_its_side.transpose(Image.Transpose.TRANSPOSE)
