"""The service: whether it starts, and what it says of the parts that it is holding."""

from kidgames.core.views import Fault
from kidgames_firmware.doctor.findings import Findings, fail, ok, unchecked, warn
from kidgames_firmware.doctor.host import Host
from kidgames_firmware.host import health_file
from kidgames_firmware.host.paths import SERVICE_RUNTIME

STOP = 'run "sudo systemctl stop kidgames" first'
_PROPERTIES = "--property=LoadState,ActiveState,SubState,UnitFileState"
_NEEDED = (Fault.SCREEN, Fault.BUTTONS, Fault.READER, Fault.SAVING)
_PARTS: dict[str, str] = {Fault.VOICE: "speaker", Fault.SAVING: "state", Fault.DAMAGED: "state"}


class Service:
    def __init__(self, host: Host) -> None:
        self._host = host
        lines = host.output_of("systemctl", "show", _PROPERTIES, "kidgames").splitlines()
        self._facts = dict(line.split("=", 1) for line in lines if "=" in line)

    @property
    def installed(self) -> bool:
        return self._facts.get("LoadState", "not-found") != "not-found"

    @property
    def running(self) -> bool:
        return self._facts.get("SubState") in ("start", "running")

    def check(self) -> Findings:
        facts = self._facts
        if not self.installed:
            yield warn(
                "service", 'It is not installed. To boot into the game: "sudo make install".'
            )
        elif facts.get("SubState", "").startswith(("auto-restart", "failed")):
            yield fail("service", 'It keeps stopping. "journalctl -u kidgames -n 20" says why.')
        elif facts.get("UnitFileState") != "enabled":
            yield warn(
                "service", 'It will not start at boot. Run "sudo systemctl enable kidgames".'
            )
        elif self.running:
            yield ok("service", "Running, and starts at boot.")
        else:
            yield ok("service", 'Stopped until the next boot, or "sudo systemctl start kidgames".')

    def health(self) -> Findings:
        """What the daemon that holds the parts says of them now."""
        host = self._host
        faults = health_file.read(host.on_pi(SERVICE_RUNTIME) if self.running else host.state)
        for fault, why in (faults or {}).items():
            grade = fail if fault in _NEEDED else warn
            yield grade(_PARTS.get(fault, fault), f"The running game says: {why}")
        if faults is None:
            news = "has not said how they are"
        else:
            news = "finds no other fault" if faults else "finds no fault"
        yield unchecked("parts", f"The game is using them, and {news}. To test them, {STOP}.")
