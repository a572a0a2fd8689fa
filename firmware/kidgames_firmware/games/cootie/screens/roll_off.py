"""Rolling to see who starts: each player's shape, above their die."""

from collections.abc import Mapping, Sequence

from kidgames.core.players import Player
from kidgames.games.cootie.views import RolledOff, RollOff
from kidgames_firmware.locales import words
from kidgames_firmware.screen.canvas import BODY, Canvas
from kidgames_firmware.screen.figures import die, outline
from kidgames_firmware.screen.header import header, press
from kidgames_firmware.screen.players import portrait
from kidgames_firmware.screen.sprite import Sprite, dotted, row, stack
from kidgames_firmware.screen.text import drawable_name


def paint_roll_off(view: RollOff, canvas: Canvas) -> None:
    header(canvas, words("who-starts"), view.players[view.turn - 1])
    _line_up(canvas, view.players, dict(view.faces), (view.turn,), waiting=True)


def paint_rolled_off(view: RolledOff, canvas: Canvas) -> None:
    seat = view.best[0] if len(view.best) == 1 else view.seat
    player = view.players[seat - 1]
    if len(view.best) == 1:
        header(canvas, words("player-starts", player=drawable_name(player)), player)
    else:
        header(canvas, words("a-tie" if view.best else "who-starts"), player)
    _line_up(canvas, view.players, dict(view.faces), view.best or (seat,), waiting=False)


def _line_up(
    canvas: Canvas,
    players: Sequence[Player],
    faces: Mapping[int, int | None],
    framed: Sequence[int],
    waiting: bool,
) -> None:
    size = 21 if len(players) > 2 else 23
    for player, area in zip(players, BODY.across(len(players)), strict=True):
        if player.seat in framed:
            canvas.centre(outline(area.width, area.height, 5), area)
        if player.seat not in faces:
            canvas.centre(portrait(player, 11), area)
            continue
        if face := faces[player.seat]:
            below = die(face, size)
        elif waiting and player.seat in framed:
            below = Sprite(size, size).around(press(canvas))
        else:
            below = dotted(die(1, size))
        if len(players) == 2:
            canvas.centre(row((portrait(player, 29), below), 4), area)
        else:
            canvas.centre(stack((portrait(player, 19), below), 2), area)
