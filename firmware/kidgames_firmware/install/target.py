"""The system being installed on. Every change goes through here, so that each is announced,
a dry run makes none, and a rehearsal stays inside its folder."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.host import atomic

SYSTEM = Path("/")


def read_text(file: Path) -> str | None:
    """Any bytes and line endings survive being read here and written back."""
    try:
        return file.read_bytes().decode("utf-8", "surrogateescape")
    except FileNotFoundError:
        return None


def is_superuser() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def execute(*command: str | Path) -> None:
    words = [str(word) for word in command]
    # Whatever the caller's umask, the service must be able to read what is installed.
    status = subprocess.run(words, stdin=subprocess.DEVNULL, umask=0o022, check=False).returncode
    if status:
        raise Problem(
            f"This failed with status {status}: {shlex.join(words)}\n"
            "Its own message is above. Put that right (apt and pip need the network and the "
            "right date), then run this again: it carries on where it stopped."
        )


@dataclass
class Target:
    root: Path
    dry_run: bool
    say: Callable[[str], None]
    changes: list[str] = field(default_factory=list)

    @property
    def is_rehearsal(self) -> bool:
        return self.root != SYSTEM

    def path(self, name: str) -> Path:
        path = self.root / name.lstrip("/")
        if not path.resolve().is_relative_to(self.root):
            raise Problem(f"{path} leads out of {self.root} through a link. Remove the link.")
        return path

    def read(self, name: str) -> str | None:
        return read_text(self.path(name))

    def change(self, what: str, action: Callable[[], object]) -> None:
        self.changes.append(what)
        self.say(f"{'would ' if self.dry_run else ''}{what}")
        if not self.dry_run:
            action()

    def skip(self, what: str) -> None:
        self.say(f"skipped under --root: {what}")

    def change_on_pi(self, what: str, action: Callable[[], object]) -> None:
        """For what cannot be confined to a folder."""
        if self.is_rehearsal:
            self.skip(what)
        else:
            self.change(what, action)

    def run_on_pi(self, *command: str) -> None:
        self.change_on_pi(f"run {shlex.join(command)}", lambda: execute(*command))

    def run_in_root(self, program: str, *arguments: str, option: str = "--root") -> None:
        """For a program with an option that confines it to a folder."""
        confined = [f"{option}={self.root}"] if self.is_rehearsal else []
        what = f"run {shlex.join([program, *arguments])}"
        if self.is_rehearsal and not shutil.which(program):
            self.skip(what)
        else:
            self.change(what, lambda: execute(program, *confined, *arguments))

    def write(self, name: str, text: str, mode: int = 0o644) -> None:
        if self.read(name) != text:
            self.change(f"write {name}", lambda: _replace(self.path(name), text, mode))

    def remove(self, name: str) -> None:
        path = self.path(name)
        if path.exists():
            self.change(f"remove {name}", lambda: _delete(path))

    def remove_if_empty(self, name: str) -> None:
        path = self.path(name)
        if path.is_dir() and not any(path.iterdir()):
            self.change(f"remove {name}", path.rmdir)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir()
        folder.chmod(0o755)


def _replace(file: Path, text: str, mode: int) -> None:
    """All or nothing: with half a cmdline.txt, a Pi does not boot."""
    make_folder(file.parent)
    atomic.write(file, text.encode("utf-8", "surrogateescape"), mode)


def _delete(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink()
