"""A roll, read from left to right: the die, the part it stands for, and what comes of it."""

from kidgames.games.cootie.bug import Miss
from kidgames.games.cootie.views import TUMBLE_MS, Earned, Missed, Tumbling
from kidgames.pieces import Part
from kidgames_firmware.screen import pieces
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.canvas import BODY_TOP, WIDTH, Area, Canvas, paint
from kidgames_firmware.screen.figures import die, tilted_die
from kidgames_firmware.screen.games.cootie import bug
from kidgames_firmware.screen.header import header
from kidgames_firmware.screen.pictures import badged
from kidgames_firmware.screen.players import portrait
from kidgames_firmware.screen.sprite import NOTHING, row, stack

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
EARNED = {
    Part.BODY: "A body!",
    Part.HEAD: "A head!",
    Part.ANTENNAE: "Antennae!",
    Part.EYES: "Eyes!",
    Part.MOUTH: "A mouth!",
    Part.LEG: "A leg!",
}
MISSED = {
    Miss.BODY_FIRST: "Body first",
    Miss.HEAD_FIRST: "Head first",
    Miss.HAVE_IT: "You have that",
}


@paint.register
def _tumbling(view: Tumbling, canvas: Canvas) -> None:
    header(canvas, "{name}", view.player)
    canvas.centre(portrait(view.player, 41), OUTCOME)
    rolled = canvas.clock.progress(0, SETTLED_MS)
    if rolled == 1:
        canvas.centre(die(view.face, DIE.width), DIE)
        return
    pose, onward = divmod(rolled * (len(TUMBLE) - 1), 1)
    (*start, face), (*end, _) = TUMBLE[int(pose) : int(pose) + 2]
    x, y, tilt = (round(a + (b - a) * onward) for a, b in zip(start, end, strict=True))
    canvas.fly(tilted_die(face or view.face, 25, tilt), (x, y), (x, y), 0, 0)


@paint.register
def _earned(view: Earned, canvas: Canvas) -> None:
    words = f"{view.count} legs!" if view.count > 1 and view.part is Part.LEG else EARNED[view.part]
    again = NOTHING if view.bug.complete else row((art("signs/again"), art("signs/press-0")))
    header(canvas, words, view.player, again)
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


@paint.register
def _missed(view: Missed, canvas: Canvas) -> None:
    header(canvas, MISSED[view.why], view.player)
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
