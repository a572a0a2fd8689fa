"""A freshly installed Pi in a scratch folder, with the simulator's parts on its header."""

import errno
import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames.table.events import Button
from kidgames_firmware import config as configuration
from kidgames_firmware.config import Config
from kidgames_firmware.config.pins import interfaces_in_use
from kidgames_firmware.config.settings import ReaderSettings
from kidgames_firmware.doctor import lights
from kidgames_firmware.doctor.host import Host
from kidgames_firmware.drivers import oled_bus
from kidgames_firmware.host.wires import Wires
from kidgames_firmware.install import accounts, boot
from kidgames_firmware.locales import phrases
from kidgames_firmware.readers import READERS
from kidgames_firmware.readers.driver import OpenPort
from kidgames_firmware.sim.bench import Bench
from kidgames_firmware.sim.field import Field
from kidgames_firmware.sim.pieces import sticker
from kidgames_firmware.sim.virtual import VirtualRunner
from kidgames_firmware.sound import wav
from kidgames_firmware.sound.audio import RATE, Audio

MODEL, USER = "Raspberry Pi Zero 2 W Rev 1.0", "parent"
CONFIG_TXT, CMDLINE_TXT = "boot/firmware/config.txt", "boot/firmware/cmdline.txt"
_GROUPS = (accounts.USER, *accounts.DEVICE_GROUPS)
_BEEP = Audio(RATE, b"\x00\x40\x00\xc0" * 400)


class SimulatedPi(Host):
    def __init__(self, root: Path) -> None:
        super().__init__(root / "etc/kidgames/config.toml", root / accounts.STATE[1:], root)
        self.time = VirtualRunner()
        self.bench = Bench(Config(), self.state, self.time.clock)
        self.bench.disk.syncs = False
        # How it is really wired, whatever the configuration says.
        pins = self.bench.config.pins
        self.buttons: dict[Button, int | None] = {Button.ROLL: pins.roll, Button.MENU: pins.menu}
        self.lights = {light.name: light.pin for light in lights.fitted(pins)}
        self.piezo: int | None = pins.buzzer
        self.speaker_wired = True
        self.screen_address = 0x3C
        # A screen with this pin ignores all that it is sent until the pin has been high.
        self.screen_reset: int | None = None
        self.reader = ReaderSettings.kind
        self.tag = sticker(self.reader, 0)
        self.groups = set(_GROUPS)
        self.free = 8_000_000_000
        self.unit = {"LoadState": "loaded", "UnitFileState": "enabled", "SubState": "dead"}
        # What programs other than systemctl print.
        self.outputs: dict[str, str] = {}
        self._install()

    def write(self, name: str, text: str) -> None:
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, "utf-8")

    def edit(self, name: str, old: str, new: str) -> None:
        self.write(name, (self.root / name).read_text("utf-8").replace(old, new))

    def configure(self, toml: str) -> None:
        self.write("etc/kidgames/config.toml", toml)

    def fit_reader(self, setting: str) -> None:
        """Wire this kind in place of the one that was there. The settings are left alone."""
        self.reader = setting
        self.bench.cable = READERS[setting].simulate(self.bench.field, self.time.clock)
        self.tag = sticker(setting, 0)

    def turn_on_interfaces(self) -> None:
        """Those that the configuration needs, as the installer and a reboot would."""
        config = configuration.load(self.config_file)
        self.write(
            CONFIG_TXT, "\n".join([*boot.needed_settings(boot.on_header(config, MODEL)), ""])
        )
        for interface in interfaces_in_use(config, MODEL).values():
            if interface.device:
                self.write(interface.device[1:], "")

    def wires(self, config: Config) -> Wires:
        wires = self.bench.wires()
        return replace(
            wires,
            open_bus=self.bus_at(config.display.address, config, wires),
            voice=partial(self.bench.speaker.voice, config.sound.cap),
        )

    def bus_at(self, address: int, config: Config, wires: Wires) -> oled_bus.OpenBus:
        def open_bus() -> oled_bus.Bus:
            if not (self.root / oled_bus.device_of(config.display).as_posix()[1:]).exists():
                raise Problem(oled_bus.missing(config.display))
            if address != self.screen_address:
                return _Nobody(_no_answer)
            if self.screen_reset is not None and not self.bench.header.level(self.screen_reset):
                return _Nobody(lambda: None)
            return self.bench.panel

        return open_bus

    def reader_port(self, reader: ReaderSettings, wires: Wires) -> OpenPort:
        kind = READERS[reader.kind]
        interface = kind.interface(reader.port, MODEL)
        wired_to = READERS[self.reader].interface(reader.port, MODEL)

        def open_port(bits_a_second: int) -> object:
            device = interface.device
            if device and interface.boot_lines and not (self.root / device[1:]).exists():
                raise OSError(errno.ENOENT, f"could not open port {device}: No such file")
            if interface.group and interface.group not in self.groups:
                raise OSError(errno.EACCES, f"could not open port {device}: Permission denied")
            cable = self.bench.cable
            if interface != wired_to:
                cable = kind.simulate(Field(self.time.clock), self.time.clock)
                cable.joined = False
            return cable.open(bits_a_second)

        return open_port

    def sleep(self, ms: int) -> None:
        self.time.run(ms)

    def login(self) -> tuple[str, frozenset[str]]:
        return USER, frozenset(self.groups)

    def may_write(self, folder: Path) -> bool:
        return accounts.USER in self.groups

    def free_bytes(self, folder: Path) -> int:
        return self.free

    def output_of(self, *command: str) -> str:
        if command[0] == "systemctl":
            return "\n".join(f"{name}={value}" for name, value in self.unit.items())
        return self.outputs.get(command[0], "")

    def _install(self) -> None:
        self.write("proc/device-tree/model", MODEL)
        for name in (CMDLINE_TXT, "proc/cmdline"):
            self.write(name, "console=tty1 rootwait\n")
        rows = (f"{group}:x:{number}:{USER}\n" for number, group in enumerate(_GROUPS, 900))
        self.write("etc/group", "".join(rows))
        self.configure("")
        self.turn_on_interfaces()
        self.bench.teach(self.bench.pieces)
        (self.state / "voice").mkdir()
        clip = wav.encode(_BEEP)
        for phrase in phrases():
            (self.state / "voice" / f"{phrase}.wav").write_bytes(clip)


class _Nobody:
    """A bus on which no screen is listening."""

    def __init__(self, on_write: Callable[[], None]) -> None:
        self._on_write = on_write

    def command(self, *commands: int) -> None:
        self._on_write()

    def data(self, data: list[int]) -> None:
        self._on_write()

    def cleanup(self) -> None:
        pass


def _no_answer() -> None:
    raise OSError(errno.EIO, os.strerror(errno.EIO))
