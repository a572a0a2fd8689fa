"""`kidgames run` as a real process, with real threads and signals."""

import os
import socket
import subprocess
import sys
import tempfile

import pytest

from kidgames_firmware.host import board
from kidgames_firmware.store import reading

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs systemd's kind of socket")
RUN = [sys.executable, "-m", "kidgames_firmware", "run"]


@pytest.fixture
def start(tmp_path):
    """Starts a daemon as systemd would, and returns once it has pinged twice."""
    config, started = tmp_path / "config.toml", []
    config.write_text('[pins]\nbackend = "mock"\n[reader]\nport = "loop://"\n')

    def start(*flags, ready=True):
        with (
            tempfile.TemporaryDirectory() as folder,
            socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
        ):
            systemd.bind(f"{folder}/notify")
            systemd.settimeout(60)
            told = {"NOTIFY_SOCKET": f"{folder}/notify", "WATCHDOG_USEC": "300000"}
            command = [*RUN, "--config", config, "--state", tmp_path / "state", *flags]
            started.append(
                subprocess.Popen(command, env=os.environ | told, stderr=subprocess.PIPE, text=True)
            )
            if ready:
                assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", *[b"WATCHDOG=1"] * 2]
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_it_starts_a_game_refuses_a_twin_stops_cleanly_and_resumes(start, tmp_path):
    first = start("--game", "cootie", "--players", "1")
    twin = start(ready=False)
    assert "already running" in twin.communicate(timeout=60)[1]
    assert (twin.returncode, first.poll()) == (1, None)
    first.terminate()
    assert "Traceback" not in first.communicate(timeout=60)[1]
    assert first.returncode == 0
    match = reading.stored(tmp_path / "state").match
    assert (match.setup.players, match.setup.box) == (2, True)
    start("--game", "cootie", "--players", "4").kill()
    assert reading.stored(tmp_path / "state").match.seed == match.seed


@pytest.mark.skipif(board.model() is not None, reason="this is a Pi")
def test_with_no_hardware_it_says_what_is_missing_and_points_to_the_simulator(tmp_path):
    done = subprocess.run([*RUN, "--state", tmp_path / "state"], capture_output=True, text=True)
    assert (done.returncode, (tmp_path / "state").exists()) == (1, False)
    assert "Cannot reach the buttons" in done.stderr
    assert "kidgames sim" in done.stderr
    assert "Traceback" not in done.stderr
