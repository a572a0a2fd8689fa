"""The service: whether it starts, and what it has logged about parts that it is holding."""

from kidgames.core.views import Fault
from kidgames_firmware.doctor.findings import Findings, fail, ok, unchecked, warn
from kidgames_firmware.doctor.host import Host

STOP = 'run "sudo systemctl stop kidgames" first'
_PROPERTIES = "--property=LoadState,ActiveState,SubState,UnitFileState,InvocationID"
_NEEDED = (Fault.SCREEN, Fault.BUTTONS, Fault.READER, Fault.SAVING)
_PARTS = {Fault.VOICE: "speaker", Fault.SAVING: "state", Fault.DAMAGED: "state"}


class Service:
    def __init__(self, host: Host) -> None:
        self._host = host
        lines = host.output_of("systemctl", "show", _PROPERTIES, "kidgames").splitlines()
        self._facts = dict(line.split("=", 1) for line in lines if "=" in line)

    @property
    def running(self) -> bool:
        return self._facts.get("SubState") in ("start", "running")

    def check(self) -> Findings:
        facts = self._facts
        if facts.get("LoadState", "not-found") == "not-found":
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
        """Each part's last word in the log of this run."""
        log = self._log()
        said = dict(line.split(": ", 1) for line in log if ": " in line)
        faults = [fault for fault in Fault if said.get(fault, "working again") != "working again"]
        for fault in faults:
            grade = fail if fault in _NEEDED else warn
            yield grade(_PARTS.get(fault, fault.value), f"The service's log says: {said[fault]}")
        if not log:
            news = ", and this user cannot read its log" if self.running else ""
        else:
            news = f", and has logged no {'other ' * bool(faults)}fault"
        yield unchecked("parts", f"The game is using them{news}. To test them, {STOP}.")

    def _log(self) -> list[str]:
        if not (self.running and (run := self._facts.get("InvocationID"))):
            return []
        # systemd's own lines about the run are included, so a log that can be read is never empty.
        match = (f"_SYSTEMD_INVOCATION_ID={run}", "+", f"INVOCATION_ID={run}")
        options = ("--quiet", "--no-pager", "--output=cat", "--lines=1000")
        return self._host.output_of("journalctl", *options, *match).splitlines()
