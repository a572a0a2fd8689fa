"""The screens that wait: a bug being built beside everyone's needs, and the finished bug."""

from kidgames.games.cootie.views import BugWon, Building
from kidgames_firmware.games.cootie.screens import bug, pieces
from kidgames_firmware.games.cootie.screens.needs import needed
from kidgames_firmware.games.cootie.screens.pieces import art
from kidgames_firmware.locales import words
from kidgames_firmware.screen.canvas import BODY_TOP, WIDTH, Area, Canvas
from kidgames_firmware.screen.header import header, press
from kidgames_firmware.screen.party import DANCE_MS, confetti, rematch
from kidgames_firmware.screen.players import crowned, roster
from kidgames_firmware.screen.prompts import tapping
from kidgames_firmware.screen.sprite import NOTHING
from kidgames_firmware.screen.text import drawable_name

BUG = Area(0, bug.WIDTH)
ROSTER = Area(45, WIDTH - 45)
BEATS_A_BLINK = 8


def paint_building(view: Building, canvas: Canvas) -> None:
    player = view.players[view.turn - 1]
    own = view.bugs[view.turn - 1]
    if view.asks and view.newest:
        header(canvas, words(f"tap-{view.newest}"), player)
        canvas.centre(tapping(pieces.part(view.newest), canvas.clock.beat(), 5), BUG)
    else:
        header(canvas, drawable_name(player), player, NOTHING if player.is_box else press(canvas))
        blink = canvas.clock.beat(BEATS_A_BLINK) == BEATS_A_BLINK - 1
        wiggle = view.newest if canvas.clock.beat() else None
        canvas.put(bug.drawn(own, blink, wiggle=wiggle), BUG.x, BODY_TOP)
        if view.newest:
            bug.mark(canvas, own, view.newest, BUG.x, canvas.clock.beat())
    rows = roster(canvas, view.players, view.turn, ROSTER)
    for each, their_bug, area in zip(view.players, view.bugs, rows, strict=True):
        needs = art("signs/asleep") if each.has_left else needed(their_bug, len(rows))
        canvas.centre(needs, area._replace(width=needs.width))


def paint_bug_won(view: BugWon, canvas: Canvas) -> None:
    step = canvas.clock.beat(4, DANCE_MS)
    header(
        canvas,
        words("player-wins", player=drawable_name(view.player)),
        view.player,
        rematch(canvas),
    )
    canvas.centre(crowned(view.player, 29), Area(2, 33))
    canvas.put(bug.drawn(view.bug, blink=step > 1, lean=step % 2 * 2 - 1), 43, BODY_TOP + step % 2)
    canvas.centre(art("icons/trophy"), Area(96, 31, 30, 34))
    confetti(canvas, ((35, 18), (90, 22), (104, 17), (119, 21), (35, 55), (89, 52)))
