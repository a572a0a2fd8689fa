import os
import re
import socket
import subprocess
import sys
from ipaddress import ip_address
from pathlib import Path

import pytest

from kidgames.core.problem import Problem
from kidgames.core.views import Fault, Notice
from kidgames_firmware.web import network
from tests.web.served import page_config, state_of

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def play_a_little(table):
    table.start("cootie").roll()
    assert table.stored.match.state.moves == 1


def test_a_taken_port_never_stops_play_and_is_tried_again(serve):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        served = serve(page_config(port))
        table = served.table
        assert f"Another program has port {port}" in table.box.troubles.now[Fault.PAGE]
        table.menu("pair a phone")
        assert table.view.title.id == "not-paired"
        table.press()
        play_a_little(table)
    table.wait(5)
    assert Fault.PAGE not in table.shown.faults
    assert state_of(served.phone())["playing"]


def test_no_network_never_stops_play(served, monkeypatch):
    table, address, own = served.table, network.address, ["127.0.0.1"]
    # As if it listened everywhere, which a test must not.
    monkeypatch.setattr(network, "address", lambda _, port: address("0.0.0.0", port))
    monkeypatch.setattr(network, "own_addresses", lambda: own)
    table.menu("pair a phone")
    assert isinstance(table.view, Notice)
    assert "no network" in table.box.troubles.now[Fault.PAGE]
    table.press()
    play_a_little(table)
    own.append("192.0.2.7")
    table.wait(5)
    assert Fault.PAGE not in table.shown.faults
    assert served.offer().address == f"192.0.2.7:{served.port}"


def test_turning_the_page_off_frees_its_port(served):
    port = served.port
    served.table.menu("turn the page off")
    assert served.port is None
    socket.create_server(("127.0.0.1", port)).close()


def test_an_address_that_cannot_be_one_is_explained():
    with pytest.raises(Problem, match="change listen"):
        network.listen("\0", 0)


# What systemd does for RestrictAddressFamilies: other kinds of socket cannot be made.
IN_THE_SANDBOX = """
import errno, socket, sys, pyseccomp
sandbox = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
for family in socket.AddressFamily:
    if family.name not in sys.argv:
        refuse = pyseccomp.ERRNO(errno.EAFNOSUPPORT)
        sandbox.add_rule(refuse, "socket", pyseccomp.Arg(0, pyseccomp.EQ, family))
sandbox.load()
from kidgames_firmware.web import network
print(*network.own_addresses())
"""


@linux_only
def test_the_box_finds_its_own_addresses_inside_the_services_sandbox():
    unit = (Path(__file__).parents[2] / "systemd/kidgames.service").read_text()
    families = re.search("^RestrictAddressFamilies=(.*)", unit, re.MULTILINE)[1].split()
    found = subprocess.check_output([sys.executable, "-c", IN_THE_SANDBOX, *families], text=True)
    assert found.split() == network.own_addresses()
    assert any(ip_address(address).is_loopback for address in found.split())


def listening_ports(pid):
    held = {link.resolve().name for link in Path(f"/proc/{pid}/fd").iterdir()}
    tables = (Path(f"/proc/{pid}/net/{kind}") for kind in ("tcp", "tcp6", "udp", "udp6"))
    rows = [row.split() for t in tables if t.exists() for row in t.read_text().splitlines()[1:]]
    return [row[1] for row in rows if f"socket:[{row[9]}]" in held]


@linux_only
@pytest.mark.parametrize("on", [False, True])
def test_the_real_daemon_has_a_port_and_web_libraries_only_with_the_page_on(tmp_path, on):
    config, imports = tmp_path / "config.toml", tmp_path / "imports"
    config.write_text(f'{page_config(on=on)}[pins]\nbackend = "mock"\n[reader]\nkind = "none"\n')
    command = [sys.executable, "-X", "importtime", "-m", "kidgames_firmware", "run"]
    command += ["--config", config, "--state", tmp_path / "state"]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd, imports.open("w") as log:
        systemd.bind(f"\0kidgames-test-{os.getpid()}")
        systemd.settimeout(60)
        told = {"NOTIFY_SOCKET": f"@kidgames-test-{os.getpid()}", "WATCHDOG_USEC": "150000"}
        with subprocess.Popen(command, stderr=log, env=os.environ | told) as daemon:
            try:
                for _ in range(1200 if on else 5):
                    systemd.recv(100)
                    if ports := listening_ports(daemon.pid):
                        break
            finally:
                daemon.terminate()
            systemd.close()
    imported = {line.rpartition("|")[2].strip() for line in imports.read_text().splitlines()}
    web = {"starlette", "uvicorn", "h11", "anyio", "kidgames_firmware.web"}
    assert (len(ports), web & imported, daemon.returncode) == (on, web if on else set(), 0)
