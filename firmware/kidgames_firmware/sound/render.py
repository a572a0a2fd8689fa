"""Makes a folder of clips, and checks a folder of the family's own recordings."""

import contextlib
import difflib
from collections.abc import Iterator
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.host import atomic
from kidgames_firmware.sound import wav
from kidgames_firmware.sound.clips import RECORDINGS, recording
from kidgames_firmware.sound.engines import Engine
from kidgames_firmware.sound.phrases import phrases


def render(phrase: str, engine: Engine, folder: Path) -> None:
    """Whole or not at all: the box may be speaking from this folder, or lose its power."""
    if folder.name.lower() == RECORDINGS:
        raise Problem(f"{folder} is for your own recordings. Render into another folder.")
    audio = engine(phrases()[phrase]).tidied()
    if not audio.pcm:
        raise Problem(f'"{phrase}" came out silent. Check its words in phrases.toml.')
    with _writing_in(folder):
        atomic.make_folder(folder)
        atomic.write(folder / f"{phrase}.wav", wav.encode(audio))


def files_in(folder: Path) -> list[Path]:
    """Without the hidden ones that desktops leave about."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except FileNotFoundError:
        return []
    except OSError as error:
        raise Problem(f"Cannot read {folder}: {error.strerror}. Check that folder.") from None


def why_unusable(path: Path) -> str | None:
    if path.stem not in phrases():
        near = difflib.get_close_matches(path.stem.lower(), phrases(), n=1)
        hint = f"Did you mean {near[0]}.wav?" if near else 'See "kidgames voice --list".'
        return f"{path}: no phrase has this name. {hint}"
    if path.suffix != ".wav":
        return f"{path}: only WAV files are played. Save it as {path.stem}.wav."
    try:
        recording(path)
    except Problem as problem:
        return str(problem)
    return None


@contextlib.contextmanager
def _writing_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem(
            f"Cannot write in {folder}: {error.strerror}. Mend that, or choose a folder with --to."
        ) from None
