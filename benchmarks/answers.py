"""How soon a press or a tag is answered on the glass, and a result by the voice."""

import tempfile
import time
from itertools import cycle, islice, pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.boxes import ONE, SYNC_MS, THREE_BUGS, UNDO, a_game, baseline, box, furnish
from benchmarks.rig import MENU_PIN, now, wait_for

PLAIN_DOTS = 120
# Long enough for a waiting screen to go through its poses.
WATCH_MS = 1100
# About as long as the box takes over a move, so that both are measured over the same minutes.
BASELINE_PAUSE_S = 2.3


def plain_change_ms(rig, moment):
    """From `moment` until 120 dots differ. Dots that were already moving do not count."""
    pictures = list(rig.pictures)
    before = [dots for at, dots in pictures if at <= moment][-1]
    moving = 0
    for (_, old), (at, new) in pairwise(pictures):
        if moment - WATCH_MS < at <= moment:
            moving |= old ^ new

    def is_plain(dots):
        return ((dots ^ before) & ~moving).bit_count() >= PLAIN_DOTS

    def changes():
        return [at for at, dots in rig.pictures if at > moment and is_plain(dots)]

    return wait_for(changes)[0] - moment


def until_it_waits(rig, random, watch_ms=WATCH_MS):
    """Until the show and the voice are over, and then to a random point of the screen's motion."""
    wait_for(lambda: rig.shown and not rig.shown.in_a_show)
    since = rig.shown.at
    wait_for(lambda: not rig.shown.speaking and now() > since + watch_ms)
    time.sleep(random.random() / 2)


def move(rig, act, sync_ms):
    """Returns when the input came, once its move is saved."""
    before = rig.shown.moves
    moment = act()
    saved = wait_for(
        lambda: [table for table in rig.tables if table.moves != before and table.at > moment]
    )[0]
    assert saved.at - moment >= sync_ms, "a move got past the slow card"
    return moment


class Rolls(NamedTuple):
    # To a plain change, and while the die tumbles. Both are medians.
    ms: float
    frames_a_second: float


def presses(count, hz, sync_ms):
    random, waits = Random(1), []
    with box("cootie", hz=hz, sync_ms=sync_ms, report=True) as rig:
        until_it_waits(rig, random)
        for _ in range(count):
            waits.append(plain_change_ms(rig, move(rig, rig.press, sync_ms)))
            until_it_waits(rig, random)
    tumbling = [(since, at) for view, since, at in rig.frames if view == "Tumbling"]
    gaps = [b - a for (roll, a), (same, b) in pairwise(tumbling) if roll == same]
    return Rolls(median(waits), 1000 / median(gaps))


def taps(count, hz, sync_ms, reader):
    """The 95th percentile of ms to a plain change."""
    random, waits = Random(1), []
    tagged = {"cards": "tagged"}
    with box("buggo", hz=hz, sync_ms=sync_ms, report=True, reader=reader, play=tagged) as rig:
        for uid in islice(cycle((ONE, THREE_BUGS)), count):
            until_it_waits(rig, random)
            arrived = move(rig, lambda uid=uid: rig.tap(uid), sync_ms)
            waits.append(plain_change_ms(rig, arrived))
    return _nineteen_in_twenty(waits)


def baseline_presses(count, hz):
    return median(_baseline_waits(hz, lambda rig, _uid: rig.press(), count))


def baseline_taps(count, hz):
    return _nineteen_in_twenty(_baseline_waits(hz, lambda rig, uid: rig.tap(uid), count))


def _baseline_waits(hz, act, count):
    random, waits = Random(1), []
    with baseline(hz) as rig:
        for uid in islice(cycle((ONE, THREE_BUGS)), count):
            time.sleep(BASELINE_PAUSE_S + random.random() / 2)
            waits.append(plain_change_ms(rig, act(rig, uid)))
    return waits


def _nineteen_in_twenty(waits):
    return quantiles(waits, n=20, method="inclusive")[-1]


def words_after_motion(count):
    """Median ms to the voice's first sample, from the moment that the die lands."""
    random, waits = Random(1), []
    with box("cootie", report=True) as rig:
        for _ in range(count):
            until_it_waits(rig, random, watch_ms=0)
            waits.append(_voice_ms(rig, rig.press))
    return median(waits)


def words_after_save(count):
    """The same from the end of a save that no motion hides: an undo, asked for by its card."""
    random, waits = Random(1), []
    with tempfile.TemporaryDirectory() as folder:
        state = furnish(Path(folder), [a_game("undone", 4 * count).match])
        with box(state=state, report=True) as rig:
            for _ in range(count):
                until_it_waits(rig, random)
                rig.tap(UNDO)
                until_it_waits(rig, random, watch_ms=0)
                waits.append(_voice_ms(rig, lambda: rig.press(MENU_PIN)))
    return median(waits)


def _voice_ms(rig, act):
    before = rig.shown.moves
    moment = move(rig, act, SYNC_MS)

    def results():
        later = [table for table in rig.tables if table.at > moment]
        return [t.at for t in later if t.moves != before and t.view != "Tumbling"]

    def starts():
        return [at for at in map(float, rig.speaker_log.read_text().split()) if at > moment]

    return wait_for(starts)[0] - wait_for(results)[0]
