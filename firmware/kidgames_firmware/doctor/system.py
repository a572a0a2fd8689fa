"""The boot files, and what this user is allowed."""

from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.config import Config
from kidgames_firmware.doctor.findings import Finding, Findings, fail, listed, ok, warn
from kidgames_firmware.doctor.host import Host
from kidgames_firmware.drivers import oled_bus
from kidgames_firmware.host import board
from kidgames_firmware.install import accounts, boot
from kidgames_firmware.install.target import read_text

_INSTALL = 'Run "sudo kidgames install", then "sudo reboot".'
_MEANS = {"i2c_arm": "I2C is off", "spi": "SPI is off"}


def boot_settings(config: Config, root: Path) -> Findings:
    try:
        faults = [*_unset(config, root)] or [*_not_in_force(config, root)]
        faults += (warn("boot", clash) for clash in boot.pin_clashes(config, root))
    except Problem as problem:
        faults = [fail("boot", str(problem))]
    except OSError as error:
        faults = [fail("boot", f"Cannot read {error.filename}. Run this again with sudo.")]
    buses = [config.display.bus.upper(), *["the UART"] * boot.uses_header_uart(config)]
    yield from faults or [ok("boot", f"{listed(buses)} {'are' if buses[1:] else 'is'} on.")]


def _unset(config: Config, root: Path) -> Findings:
    yield from map(_lacking, boot.missing_settings(config, root))
    for console in boot.consoles_in_the_way(config, root):
        cause = f'The serial console shares the reader\'s wires: cmdline.txt has "{console}".'
        yield fail("boot", f"{cause} {_INSTALL}")


def _lacking(line: str) -> Finding:
    name, remedy = line.split("=")[-2], f'config.txt lacks "{line}". {_INSTALL}'
    if name == "i2c_baudrate":
        return warn("boot", f"I2C is slow, so pictures will stutter: {remedy}")
    return fail("boot", f"{_MEANS.get(name, 'The UART is off')}: {remedy}")


def _not_in_force(config: Config, root: Path) -> Findings:
    """The files are right, but the Pi reads them only as it starts."""
    devices = [oled_bus.device_of(config.display).as_posix()]
    consoles = []
    if boot.uses_header_uart(config):
        devices.append(board.header_uart(root))
        consoles = boot.serial_consoles(read_text(root / "proc/cmdline") or "")
    signs = [f"{device} is missing" for device in devices if not (root / device[1:]).exists()]
    if signs := signs + ["the serial console is still on"] * bool(consoles):
        cause = f"The settings are right but not yet in force: {listed(signs)}."
        yield fail("boot", f'{cause} Run "sudo reboot".')


def permissions(config: Config, host: Host) -> Findings:
    user, held = host.login()
    reader, voice = config.reader.kind != "none", config.sound.voice
    needed = ["gpio", config.display.bus, *["dialout"] * reader, *["audio"] * voice]
    lacking = [] if user == "root" else [group for group in needed if group not in held]
    if lacking:
        grade = warn if lacking == ["audio"] else fail
        yield grade("permissions", how_to_join(lacking, host))
    else:
        yield ok("permissions", f"{user} may use the pins and buses.")


def how_to_join(groups: list[str], host: Host) -> str:
    user, _ = host.login()
    members = accounts.members(host.root)
    if absent := [group for group in groups if group not in members]:
        return f"This Pi has no {_named(absent)}. {_INSTALL}"
    if outside := [group for group in groups if user not in members[group]]:
        command = f"sudo usermod -aG {','.join(outside)} {user}"
        return f'{user} is not in the {_named(outside)}. Run "{command}", then log in again.'
    return f"{user} joined the {_named(groups)} after this login began. Log out, and log in again."


def _named(groups: list[str]) -> str:
    return f"group{'s' * (len(groups) > 1)} {listed(groups)}"
