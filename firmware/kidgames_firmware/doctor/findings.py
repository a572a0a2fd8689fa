"""What a check found, and how that is laid out in a terminal."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple, TypeAlias

_WIDTH = 79
_GLUE = "\N{NO-BREAK SPACE}"
# A command or a setting, which somebody will want to copy in one piece.
_COPIED = re.compile(r'(?:\w+ = )?"[^"]{0,55}"|\w+ = \S+|(?:pin|GPIO) \d+')

Cure: TypeAlias = Mapping[str, object]


class Grade(StrEnum):
    OK = "ok"
    UNCHECKED = "-"
    # The games can be played without this.
    WARN = "warn"
    FAIL = "FAIL"


class Finding(NamedTuple):
    grade: Grade
    part: str
    # For a fault, its cause and then its remedy.
    words: str
    # The remedy as settings, if it is one, such as {"display.address": 0x3D}. Setup applies it.
    cure: Cure | None = None

    @property
    def is_fault(self) -> bool:
        return self.grade in (Grade.WARN, Grade.FAIL)

    def __str__(self) -> str:
        return wrapped(self.words, f"{self.grade:6}{self.part:13}")


Findings: TypeAlias = Iterator[Finding]


def ok(part: str, words: str) -> Finding:
    return Finding(Grade.OK, part, words)


def unchecked(part: str, words: str) -> Finding:
    return Finding(Grade.UNCHECKED, part, words)


def warn(part: str, words: str, cure: Cure | None = None) -> Finding:
    return Finding(Grade.WARN, part, words, cure)


def fail(part: str, words: str, cure: Cure | None = None) -> Finding:
    return Finding(Grade.FAIL, part, words, cure)


def wrapped(words: str, lead: str = "") -> str:
    glued = _COPIED.sub(lambda found: found[0].replace(" ", _GLUE), words)
    wrapper = textwrap.TextWrapper(
        _WIDTH, lead, " " * len(lead), break_long_words=False, break_on_hyphens=False
    )
    return wrapper.fill(glued).replace(_GLUE, " ")


def summary(findings: Iterable[Finding]) -> str:
    grades = Counter(finding.grade for finding in findings)
    faults = grades[Grade.FAIL]
    warnings = grades[Grade.WARN]
    words = f"{counted(faults, 'fault')} to mend." if faults else "No faults found."
    if faults > 1:
        words += " Start with the first: it may be causing the others."
    if warnings:
        words += f" {counted(warnings, 'warning')}, which need not stop a game."
    return words


def counted(number: int, thing: str) -> str:
    return f"1 {thing}" if number == 1 else f"{number} {thing}s"


def listed(things: Iterable[str]) -> str:
    *most, last = things
    return f"{', '.join(most)} and {last}" if most else last
