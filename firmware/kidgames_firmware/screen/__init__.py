"""Turns a scene into the 128x64 picture on the OLED. The same scene and time, the same picture."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from kidgames.core import views
from kidgames.core.counts import BeforeAndAfter, TappingPile
from kidgames.core.scene import Scene
from kidgames.core.views import View
from kidgames_firmware.games import PRESENTATIONS
from kidgames_firmware.screen import counts, lobby, menus, pairing, refusals, undone
from kidgames_firmware.screen.canvas import HEIGHT, WIDTH, Canvas
from kidgames_firmware.screen.game_screens import Painters

if TYPE_CHECKING:
    from PIL import Image

PAINTERS: Painters = {
    views.PickGame: lobby.paint_pick_game,
    views.PickPlayers: lobby.paint_pick_players,
    views.PickLength: lobby.paint_pick_length,
    views.Tidy: lobby.paint_tidy,
    views.Choice: menus.paint_choice,
    views.Confirm: menus.paint_confirm,
    views.Notice: menus.paint_notice,
    views.Teaching: menus.paint_teaching,
    views.Pairing: pairing.paint_pairing,
    views.Refusal: refusals.paint_refusal,
    views.Trouble: refusals.paint_trouble,
    views.Undone: undone.paint_undone,
    TappingPile: counts.paint_tapping_pile,
    BeforeAndAfter: counts.paint_before_and_after,
}


class Frame(NamedTuple):
    # 8 pages of 128 columns, bit 0 on top: the controller's own order.
    pages: bytes
    # When the picture next changes; None if it is still.
    again_at: int | None


def draw(scene: Scene, now: int) -> Frame:
    view = scene.beat.view
    canvas = Canvas(scene, now)
    _painter(type(view))(view, canvas)
    change = canvas.clock.next_change
    return Frame(canvas.pages(), None if change is None else scene.since + change)


def image_of(pages: bytes) -> Image.Image:
    from PIL import Image

    columns = b"".join(pages[x::WIDTH] for x in range(WIDTH))
    on_its_side = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")
    return on_its_side.transpose(Image.Transpose.TRANSPOSE)


def _painter(kind: type[View]) -> Callable[[Any, Canvas], None]:
    if kind in PAINTERS:
        return PAINTERS[kind]
    for game in PRESENTATIONS.values():
        if painter := game.screens().painters.get(kind):
            return painter
    raise LookupError(f"{kind.__name__} has no painter. Add one to its game's screens.")
