"""The tag reader: whether it answers, which kind it is, and how steadily it reads."""

from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import pairwise

from kidgames.core.tags import Uid
from kidgames_firmware.config import settings
from kidgames_firmware.doctor.findings import Finding, Findings, fail, ok, unchecked, warn
from kidgames_firmware.doctor.person import Person
from kidgames_firmware.doctor.rig import Complaint, Rig
from kidgames_firmware.readers import reader_for

_ANSWER_WITHIN_MS, _TAG_WITHIN_MS, _MEASURE_MS = 1500, 15_000, 4000
# A hand is still lowering the tag when it is first read.
_LANDING_MS = 500
# The longest that an RDM6300 takes to repeat itself.
_REPEAT_MS = 65
_STEADY_PERCENT = 90
_CALLED = {"pn532": "a PN532", "rdm6300": "an RDM6300"}
_OTHER_KIND = {"pn532": settings.Reader("rdm6300"), "rdm6300": settings.Reader("pn532")}
_NONE = unchecked("reader", 'None is set up: kind = "none". Cootie needs none.')
_CLOSER = (
    "Bring the reader closer to the tapping spot, move wires and metal away from it, "
    "or try a larger sticker."
)


class _Watch:
    """The real driver for one kind of reader, and every look that it takes."""

    def __init__(self, rig: Rig, reader: settings.Reader) -> None:
        self._rig, self.kind, self.fault = rig, reader.kind, Complaint()
        self.looks: list[tuple[int, Sequence[Uid]]] = []
        driver = reader_for(reader, rig.wires.open_port, lambda _tap: None, self.fault)
        assert driver
        driver.on_look = lambda seen: self.looks.append((rig.wires.clock(), seen))
        self._driver = driver

    def run(self, ms: int, until: Callable[[], object] = lambda: False) -> None:
        self._rig.run(self._driver, ms, lambda: self.fault.why or until())

    def tag(self) -> Uid | None:
        return next((seen[0] for _, seen in self.looks if seen), None)

    def answered(self) -> bool:
        """A 125 kHz reader speaks only when a tag is near."""
        return bool(self.looks if self.kind == "pn532" else self.tag())

    def close(self) -> None:
        self._driver.close()


def check(rig: Rig) -> Findings:
    if rig.config.reader.kind == "none":
        yield _NONE
        return
    with closing(_Watch(rig, rig.config.reader)) as watch:
        watch.run(_ANSWER_WITHIN_MS, watch.answered)
    if watch.answered():
        yield ok("reader", f"The {watch.kind.upper()} answers.")
    else:
        words = 'It is silent until a tag is near. Run "kidgames doctor --guided reader".'
        yield _trouble(rig, watch, _ANSWER_WITHIN_MS) or unchecked("reader", words)


def guide(rig: Rig, person: Person) -> Findings:
    if rig.config.reader.kind == "none":
        yield _NONE
        return
    with closing(_Watch(rig, rig.config.reader)) as watch:
        person.lay_tag()
        watch.run(_TAG_WITHIN_MS, watch.tag)
        if uid := watch.tag():
            person.say(f"Found {uid}. Measuring for {_MEASURE_MS // 1000} seconds.")
            watch.run(_LANDING_MS)
            watch.looks.clear()
            start = rig.wires.clock()
            watch.run(_MEASURE_MS)
    if not uid:
        yield _trouble(rig, watch, _TAG_WITHIN_MS // 2) or _no_tag(watch)
    elif watch.fault.why:
        yield fail("reader", f"It worked, then stopped: a wire may be loose. {watch.fault.why}")
    else:
        yield _rate(watch, start, rig.config.reader.gone_after_ms)


def _trouble(rig: Rig, watch: _Watch, wait_ms: int) -> Finding | None:
    """Before blaming the wires, see whether the other kind of reader is on them."""
    why = watch.fault.why
    with closing(_Watch(rig, _OTHER_KIND[watch.kind])) as other:
        other.run(wait_ms, other.answered)
    if other.answered():
        cause = f"It speaks like {_CALLED[other.kind]}, not {_CALLED[watch.kind]}."
        return fail("reader", f'{cause} Set kind = "{other.kind}" under [reader].')
    if why and not other.fault.why:
        why += ' For a 125 kHz reader set kind = "rdm6300" under [reader]; for none, kind = "none".'
    return fail("reader", why) if why else None


def _no_tag(watch: _Watch) -> Finding:
    cause = f"No tag was read in {_TAG_WITHIN_MS // 1000} seconds"
    if watch.kind == "pn532":
        remedy = "It needs 13.56 MHz tags, such as NTAG213. Try the card that came with it."
        return fail("reader", f"{cause}, though the PN532 answers. {remedy} {_CLOSER}")
    remedy = "Check its 5 V, its coil, and that its TX reaches pin 10 through the divider."
    return fail("reader", f"{cause}. {remedy} It needs 125 kHz tags.")


def _rate(watch: _Watch, start: int, gone_after_ms: int) -> Finding:
    reads = [at for at, seen in watch.looks if seen]
    if watch.kind == "rdm6300" and not reads:
        words = "The tag was read as it arrived, and not again. That is right for an ID-12LA or"
        return warn("reader", f"{words} ID-20LA. An RDM6300 should repeat it. {_CLOSER}")
    chances = len(watch.looks) if watch.kind == "pn532" else _MEASURE_MS // _REPEAT_MS
    percent = min(100 * len(reads) // max(chances, 1), 100)
    gap = max(late - early for early, late in pairwise([start, *reads, start + _MEASURE_MS]))
    rate = f"read rate {percent}%, {len(reads)} reads, longest gap {gap} ms."
    if gap >= gone_after_ms:
        return fail("reader", f"The tag drops out, so one tap could count twice: {rate} {_CLOSER}")
    if percent < _STEADY_PERCENT:
        return warn("reader", f"The tag is read unsteadily: {rate} {_CLOSER}")
    return ok("reader", f"The tag is read steadily: {rate}")
