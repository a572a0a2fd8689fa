"""The faults that a builder will meet, each caused on the wire."""

import errno

from kidgames_firmware.sim.bench import Bench
from kidgames_firmware.sim.browser.gestures import Gestures


def present(bench: Bench, gestures: Gestures) -> dict[str, bool]:
    return {
        "reader": not bench.cable.plugged,
        "screen": bench.panel.error is not None,
        "flaky": bench.field.flaky,
        "sticker": gestures.kills_next or bool(gestures.dead),
        "bounce": gestures.bouncy,
        "disk": bench.disk.fault == "FULL",
    }


def cause(bench: Bench, gestures: Gestures, fault: str, on: bool) -> None:
    match fault:
        case "reader":
            bench.cable.plugged = not on
        case "screen":
            bench.panel.error = errno.EIO if on else None
            if on:
                # Its power comes through the same plug.
                bench.panel.reset()
        case "flaky":
            bench.field.flaky = on
        case "sticker":
            gestures.kills_next = on
            if not on:
                gestures.dead.clear()
        case "bounce":
            gestures.bouncy = on
        case "disk":
            bench.disk.fault = "FULL" if on else None
