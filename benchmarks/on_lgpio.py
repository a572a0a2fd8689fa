"""CPU at rest with both programs on the real lgpio, and whether a short press wakes the box.

    python -m benchmarks.on_lgpio

It needs Linux, a C compiler and "pip install lgpio". gpiochip.c stands in for the kernel.
"""

import os
import runpy
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median

PI_4 = 0xC03114
SLEEPY = "[play]\ndim_after_s = 1\nsleep_after_s = 2\n"
PRESS_S, PRESSES = 0.04, 20
RUNS, MEASURE_S = 3, 10
TARGET = 0.25


def inside_the_measured_process(module, *arguments):
    import gpiozero.pins.local

    gpiozero.pins.local.get_pi_revision = lambda: PI_4
    if "baseline" in arguments:
        from gpiozero.pins.lgpio import LGPIOFactory

        from benchmarks import baseline

        baseline.MockFactory = LGPIOFactory
    sys.argv = [module, *arguments]
    runpy.run_module(module, run_name="__main__")


@contextmanager
def running(library, is_baseline):
    from benchmarks.rig import Rig

    with tempfile.TemporaryDirectory() as folder:
        rig = Rig(folder, SLEEPY)
        rig.config.write_text(rig.config.read_text().replace('"mock"', '"lgpio"'))
        rig.under = [sys.executable, "-m", "benchmarks.on_lgpio"]
        environment = {"LD_PRELOAD": str(library), "LG_WD": folder}
        if is_baseline:
            rig.start(400_000, "baseline", rig.port, **environment)
        else:
            rig.run_kidgames(400_000, "--game", "cootie", **environment)
        with rig:
            rig.change_after(0)
            time.sleep(4)
            yield rig


def cpu_percent(library, is_baseline):
    with running(library, is_baseline) as rig:
        assert is_baseline or not rig.panel.on, "the box is not asleep"
        return rig.cpu_percent(MEASURE_S)


def presses_that_wake(library):
    random, woke = Random(1), 0
    with running(library, is_baseline=False) as rig:
        for _ in range(PRESSES):
            while rig.panel.on:
                time.sleep(0.1)
            time.sleep(0.5 + random.random() / 10)
            os.kill(rig.process.pid, signal.SIGUSR1)
            time.sleep(PRESS_S)
            os.kill(rig.process.pid, signal.SIGUSR2)
            time.sleep(0.7)
            woke += rig.panel.on
    return woke


def main():
    with tempfile.TemporaryDirectory() as folder:
        library, source = Path(folder, "gpiochip.so"), Path(__file__).with_name("gpiochip.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
        runs = [(cpu_percent(library, False), cpu_percent(library, True)) for _ in range(RUNS)]
        ours, baseline = map(median, zip(*runs, strict=True))
        verdict = "met" if ours / baseline <= TARGET else "MISSED"
        print(f"% of a core, asleep: {ours:.2f}, against {baseline:.2f} for the baseline")
        print(f"ratio: {ours / baseline:.2f}; at most {TARGET}: {verdict}", flush=True)
        woke = presses_that_wake(library)
        print(f"{PRESS_S * 1000:.0f} ms presses that woke it: {woke} of {PRESSES}")


if __name__ == "__main__":
    # The rig runs "python -m MODULE ARGUMENTS" under this module.
    if len(sys.argv) > 1:
        inside_the_measured_process(*sys.argv[3:])
    else:
        main()
