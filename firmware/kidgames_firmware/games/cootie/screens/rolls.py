"""A roll, read from left to right: the die, the part it stands for, and what comes of it."""

from kidgames.games.cootie.pieces import Part
from kidgames.games.cootie.rules import Miss
from kidgames.games.cootie.views import TUMBLE_MS, Earned, Missed, Tumbling
from kidgames_firmware.games.cootie.screens import bug, pieces
from kidgames_firmware.games.cootie.screens.pieces import art
from kidgames_firmware.locales import words
from kidgames_firmware.screen.canvas import BODY_TOP, WIDTH, Area, Canvas
from kidgames_firmware.screen.figures import die, tilted_die
from kidgames_firmware.screen.header import header
from kidgames_firmware.screen.pictures import badged
from kidgames_firmware.screen.players import portrait
from kidgames_firmware.screen.sprite import NOTHING, row, stack
from kidgames_firmware.screen.text import drawable_name

DIE, PART, OUTCOME = Area(0, 37), Area(42, 39), Area(WIDTH - bug.WIDTH, bug.WIDTH)
# The die's middle, its tilt, and the face it shows, as it bounces in from the right.
TUMBLE = (
    (62, 34, 20, 3),
    (52, 45, 55, 5),
    (42, 36, 80, 2),
    (33, 44, 115, 6),
    (25, 38, 150, 4),
    (19, 42, 172, 0),
    (18, 40, 180, 0),
)
SETTLED_MS = TUMBLE_MS - 70
FLIGHT_START_MS, FLIGHT_MS = 200, 450


def paint_tumbling(view: Tumbling, canvas: Canvas) -> None:
    header(canvas, drawable_name(view.player), view.player)
    canvas.centre(portrait(view.player, 41), OUTCOME)
    rolled = canvas.clock.progress(0, SETTLED_MS)
    if rolled == 1:
        canvas.centre(die(view.face, DIE.width), DIE)
        return
    pose, onward = divmod(rolled * (len(TUMBLE) - 1), 1)
    (*start, face), (*end, _) = TUMBLE[int(pose) : int(pose) + 2]
    x, y, tilt = (round(a + (b - a) * onward) for a, b in zip(start, end, strict=True))
    canvas.fly(tilted_die(face or view.face, 25, tilt), (x, y), (x, y), 0, 0)


def paint_earned(view: Earned, canvas: Canvas) -> None:
    title = (
        words("earned-legs", count=view.count) if view.count > 1 else words(f"earned-{view.part}")
    )
    again = NOTHING if view.bug.complete else row((art("signs/again"), art("signs/press-0")))
    header(canvas, title, view.player, again)
    canvas.centre(die(view.part.face, DIE.width), DIE)
    canvas.centre(
        row([pieces.part(view.part)] * (view.count if view.part is Part.LEG else 1), 3), PART
    )
    flown = canvas.clock.progress(FLIGHT_START_MS, FLIGHT_MS)
    wearer = view.bug if flown == 1 else view.bug.given(view.part, -view.count)
    canvas.put(bug.drawn(wearer), OUTCOME.x, BODY_TOP)
    piece, (x, y) = bug.newest(view.bug, view.part, view.count)
    if flown == 1:
        bug.mark(canvas, view.bug, view.part, OUTCOME.x)
    elif flown:
        flying = art(f"parts/{view.part}-middle") if view.part in bug.ON_THE_FACE else piece
        canvas.fly(flying, PART.middle, (OUTCOME.x + x, BODY_TOP + y), flown, 10)


def paint_missed(view: Missed, canvas: Canvas) -> None:
    header(canvas, words(f"missed-{view.why}"), view.player)
    canvas.centre(die(view.part.face, DIE.width), DIE)
    if view.why is Miss.HAVE_IT:
        why = badged(pieces.part(view.part), art("signs/tick"))
    else:
        first = Part.BODY if view.why is Miss.BODY_FIRST else Part.HEAD
        gap = badged(art(f"parts/{first}-missing"), die(first.face, 13))
        why = stack((row((art(f"parts/{view.part}-middle"), art("signs/cross")), 3), gap), 3)
    canvas.centre(why, PART)
    nudge = round(3 * canvas.clock.progress(300, 300))
    canvas.centre(art("signs/arrow"), Area(85 + nudge, 9))
    canvas.centre(portrait(view.following, 29), Area(99, 29))
