"""What the doctor needs to know in order to judge one kind of reader."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kidgames_firmware.doctor.sim.pi import SimulatedPi


@dataclass(frozen=True)
class ReaderChecks:
    # What to try when no tag is read.
    no_tag_remedy: str
    # For a reader that is never asked, and speaks only while a tag is near: its slowest repeat.
    repeats_every_ms: int | None = None
    # Said when a tag is read as it arrives and not again, if that is normal for some boards.
    read_once_note: str | None = None
    # Mistakes for "kidgames doctor --sim", each named by its function and described by its doc.
    miswirings: tuple[Callable[[SimulatedPi], None], ...] = ()

    @property
    def answers_without_a_tag(self) -> bool:
        return self.repeats_every_ms is None
