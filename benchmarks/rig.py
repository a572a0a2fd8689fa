"""A real process in real time, with a simulated PN532 on a pty and a panel decoding its I2C."""

import os
import select
import subprocess
import sys
import threading
import time
import tty
from pathlib import Path

from kidgames_firmware.readers.pn532.chip import Pn532Chip
from kidgames_firmware.sim.field import Field
from kidgames_firmware.sim.panel import Panel


def now():
    return time.monotonic() * 1000


class Rig:
    def __init__(self, folder, toml=""):
        self.field, self.panel = Field(now), Panel("ssd1306")
        self._wire, self._port = os.openpty()
        tty.setraw(self._port)
        self.port, self.state = os.ttyname(self._port), Path(folder, "state")
        self.config = Path(folder, "config.toml")
        self.config.write_text(f'[pins]\nbackend = "mock"\n[reader]\nport = "{self.port}"\n{toml}')
        # When the picture changed, when a button closed, and when the chip sent a UID.
        self.changes, self.presses, self.answers = [], [], []
        self.frames, self.shown = [], None
        # A command to run the program under, such as strace.
        self.under = []

    def start(self, hz, *arguments, **environment):
        command = [sys.executable, "-m", "benchmarks.on_the_wires", str(hz), *map(str, arguments)]
        self.started = now()
        self.process = subprocess.Popen(
            [*self.under, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            env=os.environ | environment,
        )
        self._wires = threading.Thread(target=self._be_the_chips)
        self._wires.start()
        return self

    def run_kidgames(self, hz, *flags, **environment):
        places = ("--config", self.config, "--state", self.state)
        return self.start(hz, "kidgames", "run", *places, *flags, **environment)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.stdin.close()
        self._wires.join()
        self.process.stdout.close()
        self.process.wait()
        os.close(self._wire)
        os.close(self._port)

    def push(self, pin, down):
        self.process.stdin.write(b"%d %d\n" % (pin, down))

    def press(self, pin=17, seconds=0.06):
        self.push(pin, True)
        time.sleep(seconds)
        self.push(pin, False)
        time.sleep(0.04)

    def change_after(self, moment):
        give_up = now() + 30_000
        while not self.changes or self.changes[-1] <= moment:
            if now() > give_up:
                raise TimeoutError("the picture did not change")
            time.sleep(0.02)
        return next(at for at in self.changes if at > moment)

    def cpu_percent(self, seconds):
        before, began = self._cpu_ns(), now()
        time.sleep(seconds)
        return (self._cpu_ns() - before) / (now() - began) / 10_000

    def megabytes(self):
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def _cpu_ns(self):
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    def _be_the_chips(self):
        chip, out, unread = Pn532Chip(self.field), self.process.stdout, b""
        while True:
            ready = select.select([self._wire, out], [], [], 0.001)[0]
            if self._wire in ready:
                chip.hear(os.read(self._wire, 512), now())
            if said := chip.say(now()):
                self.answers += [now()] * (b"\xd5\x4b\x01" in said)
                os.write(self._wire, said)
            if out in ready:
                if not (more := out.read(65_536)):
                    return
                *lines, unread = (unread + more).split(b"\n")
                for kind, ns, data in (line.split() for line in lines):
                    self._note(kind, int(ns) / 1e6, bytes.fromhex(data.decode()))

    def _note(self, kind, at, data):
        if kind == b"bus":
            before = self.panel.glass
            self.panel.data(data[1:]) if data[0] else self.panel.command(*data[1:])
            if self.panel.glass != before and any(self.panel.glass):
                self.changes.append(at)
        elif kind == b"edge" and data[0]:
            self.presses.append(at)
        elif kind == b"frame":
            view, since, drawn = data.decode().split()
            self.frames.append((view, int(since), int(drawn), at))
        elif kind == b"shown":
            seed, length = data.decode().split()
            self.shown = seed, int(length)
