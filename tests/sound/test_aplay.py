"""The voice with real child processes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from kidgames.core.scene import LOUDEST, cue
from kidgames_firmware.drivers.voice import HUNG_AFTER_MS, real_voice
from kidgames_firmware.sound import wav
from tests.sound.rig import Rig, pcm, save, tone

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="aplay is Linux's")
HANGS = "exec /bin/sleep 60"


class Pi(Rig):
    def __init__(self, folder, monkeypatch):
        super().__init__()
        self.folder, self.monkeypatch, self.children = folder, monkeypatch, []
        self._popen = subprocess.Popen
        monkeypatch.setattr(subprocess, "Popen", self._spawn)
        # Longer than a pipe holds.
        save(folder / "voice", "press", tone(5000))

    def aplay_is(self, script):
        self.monkeypatch.setenv("PATH", str(self.folder))
        if script:
            (self.folder / "aplay").write_text(f"#!/bin/sh\n{script}\n")
            (self.folder / "aplay").chmod(0o755)

    def speak(self, device="default"):
        self.voice = self.run(real_voice(self.folder, device, 50, self.report))
        self.voice.set_volume(LOUDEST)
        self.voice.play(cue("press"))
        self.wait()

    def child_ends(self):
        """Waits without reaping, which is the driver's job."""
        if self.children[-1].returncode is None:
            os.waitid(os.P_PID, self.children[-1].pid, os.WEXITED | os.WNOWAIT)
        self.wait(6000)

    @property
    def statuses(self):
        return [child.returncode for child in self.children]

    def _spawn(self, *args, **options):
        self.children.append(self._popen(*args, **options))
        return self.children[-1]


@pytest.fixture
def pi(tmp_path, monkeypatch):
    pi = Pi(tmp_path, monkeypatch)
    open_files = len(list(Path("/proc/self/fd").iterdir()))
    yield pi
    pi.voice.close()
    assert len(list(Path("/proc/self/fd").iterdir())) <= open_files


@pytest.mark.needs("aplay")
def test_alsa_receives_the_capped_clip(pi, tmp_path):
    pi.speak(f"file:'{tmp_path / 'heard.raw'}',raw")
    pi.child_ends()
    assert (pi.statuses, pi.reports, pi.due) == ([0], [], None)
    halved = pcm([sample // 2 for sample in wav.read(tmp_path / "voice/press.wav").samples])
    assert (tmp_path / "heard.raw").read_bytes().startswith(halved)


@pytest.mark.needs("aplay")
def test_a_wrong_device_is_reported_with_alsas_words_and_the_remedy(pi):
    pi.speak("no-such-speaker")
    pi.child_ends()
    [(_, why)] = pi.reports
    assert all(words in why for words in ("no-such-speaker", "audio open error", "aplay -L"))


def test_without_aplay_it_says_what_to_install(pi):
    pi.aplay_is(None)
    pi.speak()
    [(_, why)] = pi.reports
    assert "alsa-utils" in why


def test_a_hung_player_is_killed_and_reaped(pi):
    pi.aplay_is(HANGS)
    pi.speak()
    while not pi.reports:
        assert pi.now < 5000 + HUNG_AFTER_MS + 500
        pi.wait(1)
    pi.child_ends()
    assert (pi.statuses, pi.due) == ([-9], None)


def test_being_cut_off_is_no_fault(pi):
    pi.aplay_is(HANGS)
    pi.speak()
    pi.voice.cut()
    pi.wait()
    pi.child_ends()
    assert (pi.statuses, pi.reports) == ([-9], [])


def test_closing_leaves_no_process(pi):
    pi.aplay_is(HANGS)
    pi.speak()
    pi.voice.close()
    assert pi.statuses == [-9]
