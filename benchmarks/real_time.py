"""Measures of whole processes in real time: the daemon's, and the baseline's beside it."""

import shutil
import tempfile
import time
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.rig import Rig, now
from kidgames.games.buggo.pieces import CardTag, Face, TileTag
from kidgames.table.effects import SaveTags
from kidgames_firmware.drivers.buttons import STEADY_MS
from kidgames_firmware.sim.pieces import stickered
from kidgames_firmware.store.writing import Writer

FAST = 400_000
PIECES = stickered("pn532")
ONE = next(uid for uid, tag in PIECES.items() if tag == CardTag(Face.ONE))
THREE_BUGS = next(u for u, t in PIECES.items() if isinstance(t, TileTag) and t.face is Face.THREE)


@contextmanager
def running(game, hz=FAST, toml="", under=(), state=None, settle=1.5, **environment):
    """With no game, the baseline."""
    with tempfile.TemporaryDirectory() as folder:
        rig = Rig(folder, f'[play]\ncards = "tagged"\n{toml}')
        rig.under, rig.state = under, state or rig.state
        if not state:
            with closing(Writer(rig.state)) as writer:
                writer.save([SaveTags(PIECES)])
        if game:
            rig.run_kidgames(hz, "--game", game, **environment)
        else:
            rig.start(hz, "baseline", rig.port)
        with rig:
            rig.first_picture = rig.change_after(0) - rig.started
            time.sleep(settle)
            yield rig


def start_ms(game, state=None):
    with running(game, state=state, settle=0) as rig:
        return rig.first_picture


def press_ms(game, hz):
    random, waits = Random(1), []
    with running(game, hz) as rig:
        for _ in range(21):
            rig.press()
            # A waiting screen moves by itself, and nothing sooner than the debounce is an answer.
            waits.append(rig.change_after(rig.presses[-1] + STEADY_MS) - rig.presses[-1])
            time.sleep((2 if game else 0.3) + random.random() / 10)
    return median(waits)


def tap_ms(game, hz):
    """A card, then a tile with too many bugs, for ever: every tap is a saved move."""
    random, waits = Random(1), []
    with running(game, hz) as rig:
        for uid in [ONE, THREE_BUGS] * 30:
            rig.answers.clear()
            rig.field.put(uid)
            arrived = now()
            time.sleep(0.35)
            while not rig.answers:
                time.sleep(0.05)
            waits.append(rig.change_after(rig.answers[0]) - arrived)
            rig.field.lift(uid)
            time.sleep(0.3 + random.random())
    return quantiles(waits, n=20)[-1]


def at_rest(game, toml=""):
    """Percent of a core, and megabytes, with a card drawn and no tile tapped."""
    with running(game, toml=toml) as rig:
        rig.field.put(ONE)
        time.sleep(0.3)
        rig.field.lift(ONE)
        time.sleep(3)
        return rig.cpu_percent(15), rig.megabytes()


def animation(hz):
    """Frames a second while the die tumbles, and the oldest that any frame was on arrival."""
    with running("cootie", hz, REPORT="1") as rig:
        rig.frames.clear()
        for _ in range(8):
            rig.press()
            time.sleep(2)
    tumbling = [(since, at) for view, since, _, at in rig.frames if view == "Tumbling"]
    gaps = [b - a for (roll, a), (same, b) in pairwise(tumbling) if roll == same]
    return 1000 / median(gaps), max(at - drawn for _, _, drawn, at in rig.frames)


def disk():
    """Syncs a move, and writes in ten idle seconds, as strace sees them."""
    if not shutil.which("strace"):
        return None
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "trace")
        calls = "trace=fsync,fdatasync,write,pwrite64"
        under = ["strace", "-f", "-y", "--seccomp-bpf", "-e", calls, "-o", str(trace)]

        def count(call):
            return sum(call in line and "/state" in line for line in trace.read_text().splitlines())

        with running("cootie", under=under) as rig:
            before = count("sync(")
            for _ in range(10):
                rig.press()
                time.sleep(2)
            syncs, writes = count("sync(") - before, count("write")
            time.sleep(10)
            return syncs / 10, count("write") - writes
