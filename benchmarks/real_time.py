"""What whole processes cost: the time to start, CPU and memory at rest, and syncs."""

import os
import signal
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks import answers
from benchmarks.boxes import ONE, SYNC_MS, baseline, box, well_used
from benchmarks.rig import wait_for

SLEEPY = {"dim_after_s": 1, "sleep_after_s": 1}
SETTLE_S = 6
SHORT_PRESS_S = 0.04


def start_ms(state, **play):
    with box(state=state, play=play) as rig:
        return rig.pictures[0][0] - rig.started


def baseline_start_ms():
    with baseline() as rig:
        return rig.pictures[0][0] - rig.started


def waiting(seconds, reader, **play):
    """Percent of a core, and megabytes, with a card drawn and no tile tapped."""
    with tempfile.TemporaryDirectory() as folder:
        state = well_used(Path(folder))
        with box(state=state, reader=reader, report=True, play=play) as rig:
            answers.until_it_waits(rig, Random(1))
            answers.move(rig, lambda: rig.tap(ONE), SYNC_MS)
            answers.until_it_waits(rig, Random(1))
            return rig.cpu_percent(seconds), rig.megabytes()


def asleep(seconds):
    with box("cootie", backend="lgpio", play=SLEEPY) as rig:
        time.sleep(SETTLE_S)
        assert not rig.panel.on, "the box is not asleep"
        return rig.cpu_percent(seconds)


def baseline_waiting(seconds, backend="mock"):
    with baseline(backend=backend) as rig:
        time.sleep(SETTLE_S)
        return rig.cpu_percent(seconds), rig.megabytes()


def presses_that_wake(count):
    """On lgpio, where signals work the switch: see stand_ins/gpiochip.c."""
    random, woke = Random(1), 0
    with box("cootie", backend="lgpio", play=SLEEPY) as rig:
        time.sleep(2)
        for _ in range(count):
            wait_for(lambda: not rig.panel.on)
            time.sleep(0.2 + random.random() / 10)
            os.kill(rig.process.pid, signal.SIGUSR1)
            time.sleep(SHORT_PRESS_S)
            os.kill(rig.process.pid, signal.SIGUSR2)
            time.sleep(0.5)
            woke += rig.panel.on
    return woke


def disk(moves, idle_s):
    """Syncs in that many moves, and writes while idle, as strace sees them."""
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "trace")
        calls = "trace=fsync,fdatasync,write,pwrite64"
        under = ["strace", "-f", "-y", "--seccomp-bpf", "-e", calls, "-o", str(trace)]

        def count(call):
            return sum(call in line and "/state" in line for line in trace.read_text().splitlines())

        with box("cootie", under=under, report=True) as rig:
            answers.until_it_waits(rig, Random(1))
            before = count("sync(")
            for _ in range(moves):
                answers.move(rig, rig.press, SYNC_MS)
                answers.until_it_waits(rig, Random(1), watch_ms=0)
            syncs, writes = count("sync(") - before, count("write")
            time.sleep(idle_s)
            return syncs, count("write") - writes
