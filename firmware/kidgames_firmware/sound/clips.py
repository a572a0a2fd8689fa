"""Finds the sounds for a phrase: the family's own recordings, or else the rendered clips.

A phrase such as "have-it" may have further wordings, named "have-it.2" and so on.
"""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.locales import phrases
from kidgames_firmware.sound import wav

RECORDINGS = "recordings"
# When a wording has several files, the first of these is played.
SUFFIXES = (".wav", ".flac", ".ogg", ".mp3")


@dataclass(frozen=True)
class Clip:
    wording: str
    ms: int
    # Only the simulator can speak without a file.
    path: Path | None


class Clips:
    """What is in the state folder, as of the last `scan`. It decodes and writes nothing."""

    def __init__(self, state: Path) -> None:
        self.state = state
        self.rendered = state / "voice"
        self.recordings = state / RECORDINGS
        self.prepared = state / "prepared"
        # By phrase: the wordings that the box takes turns with.
        self.choices: dict[str, list[Clip]] = {}
        # By wording.
        self.own: dict[str, Clip] = {}
        self.made: dict[str, Clip] = {}
        # For each file that cannot be played as it is: where its prepared copy belongs.
        self.copies: dict[Path, Path] = {}
        # Those of them whose copy is not there yet.
        self.unprepared: dict[Path, Path] = {}

    def scan(self) -> None:
        self.copies = {}
        self.unprepared = {}
        self.own = self._usable(self.recordings)
        self.made = self._usable(self.rendered)
        self.choices = by_phrase(self.made.values()) | by_phrase(self.own.values())

    def lacking(self) -> list[str]:
        """The wordings that `kidgames voice` would add to what the box says."""
        recorded = by_phrase(self.own.values())
        return [
            wording
            for wording in phrases()
            if wording not in self.made and phrase_of(wording) not in recorded
        ]

    def choices_for(self, name: str) -> list[Clip]:
        """For a phrase, or for just one of its further wordings."""
        if name in self.choices:
            return self.choices[name]
        clip = self.own.get(name) or self.made.get(name)
        return [clip] if clip else []

    def copy_of(self, source: Path) -> Path:
        """Named for this version of the file, so that a changed one is prepared again."""
        return self.prepared / f"{source.stem}-{_version(source)}.wav"

    def _usable(self, folder: Path) -> dict[str, Clip]:
        clips = {}
        for wording, source in sound_files(folder).items():
            # A recording always needs its silence trimmed and its loudness matched.
            clip = _clip(wording, source) if folder == self.rendered else None
            if not clip:
                copy = self.copies[source] = self.copy_of(source)
                clip = _clip(wording, copy)
            if clip:
                clips[wording] = clip
            else:
                self.unprepared[source] = copy
        return clips


def phrase_of(wording: str) -> str:
    return wording.partition(".")[0]


def by_phrase(clips: Iterable[Clip]) -> dict[str, list[Clip]]:
    grouped: dict[str, list[Clip]] = {}
    for clip in sorted(clips, key=lambda clip: clip.wording):
        grouped.setdefault(phrase_of(clip.wording), []).append(clip)
    return grouped


def sound_files(folder: Path) -> dict[str, Path]:
    """By wording. Capitals do not matter, since recorders and desktops add them."""
    try:
        names = {name.lower(): name for name in sorted(os.listdir(folder))}  # noqa: PTH208
    except OSError:
        return {}
    found = {}
    for wording in phrases():
        for suffix in SUFFIXES:
            if name := names.get(wording + suffix):
                found[wording] = folder / name
                break
    return found


def _clip(wording: str, path: Path) -> Clip | None:
    ms = _length_ms(path, _version(path))
    return Clip(wording, ms, path) if ms else None


@lru_cache(maxsize=1024)
def _length_ms(path: Path, version: str) -> int | None:
    """Each version of a file is opened once."""
    try:
        return wav.length_ms(path)
    except Problem:
        return None


def _version(path: Path) -> str:
    try:
        stat = path.stat()
    except OSError:
        return "missing"
    return f"{stat.st_size}-{stat.st_mtime_ns}-{stat.st_ctime_ns}"
