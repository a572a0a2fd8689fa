"""Puts the code that is running, from a clone or a wheel, into the service's own environment.

The project is never fetched by name: on a package index that name could be anybody's.
"""

import base64
import csv
import hashlib
import io
import shutil
import sys
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path

import kidgames
import kidgames_firmware
from kidgames_firmware.install.target import Target, execute, make_folder

HOME = "/opt/kidgames"
VENV = f"{HOME}/venv"
_STAMP = f"{HOME}/fingerprint"
# apt's python3-lgpio is built for this one, and has no wheel for Python 3.13.
_SYSTEM_PYTHON = "/usr/bin/python3"

_PACKAGES = [Path(package.__path__[0]).resolve() for package in (kidgames, kidgames_firmware)]
_BESIDE_THE_CODE = ("pyproject.toml", "README.md", "LICENSE")
_MADE_BY_PIP = ("RECORD", "INSTALLER", "REQUESTED", "direct_url.json")


def install(target: Target) -> None:
    if Path(sys.prefix).resolve() == target.path(VENV).resolve():
        return
    if target.read(_STAMP) != fingerprint():
        target.change_on_pi(f"install the program in {VENV}", lambda: build(target))


def build(target: Target) -> None:
    venv = target.path(VENV)
    stamp = target.path(_STAMP)
    pip = [str(venv / "bin/python"), "-I", "-m", "pip", "--quiet", "--no-cache-dir"]
    make_folder(venv)
    stamp.unlink(missing_ok=True)
    execute(_SYSTEM_PYTHON, "-I", "-m", "venv", "--system-site-packages", venv)
    with tempfile.TemporaryDirectory() as scratch:
        wheel = _wheel(Path(scratch), pip)
        execute(*pip, "install", "--prefer-binary", wheel)
        # New code may carry the old version number, which pip takes as nothing to do.
        execute(*pip, "install", "--force-reinstall", "--no-deps", wheel)
    stamp.write_text(fingerprint())
    stamp.chmod(0o644)


def fingerprint() -> str:
    """Changes with the code, its dependencies and Python's version."""
    digest = hashlib.sha256(repr(sys.version_info[:2]).encode())
    for package in _PACKAGES:
        for file in _files(package):
            digest.update(bytes(file.relative_to(package)) + b"\0" + file.read_bytes())
    if clone := _clone():
        digest.update((clone / "pyproject.toml").read_bytes())
    return digest.hexdigest()


def repack(installed: metadata.Distribution, folder: Path) -> Path:
    """The wheel that an installed copy came from, since that file may be long gone."""
    name = f"{installed.name}-{installed.version}"
    record = io.StringIO()
    with zipfile.ZipFile(wheel := folder / f"{name}-py3-none-any.whl", "w") as archive:
        for file in filter(_came_in_the_wheel, installed.files or ()):
            data = file.read_binary()
            archive.writestr(file.as_posix(), data)
            csv.writer(record).writerow([file.as_posix(), _checksum(data), len(data)])
        csv.writer(record).writerow([f"{name}.dist-info/RECORD", "", ""])
        archive.writestr(f"{name}.dist-info/RECORD", record.getvalue())
    return wheel


def copy_source(clone: Path, copy: Path) -> None:
    """Building leaves files behind, which in the clone would belong to root."""
    for package in _PACKAGES:
        junk = shutil.ignore_patterns("__pycache__")
        shutil.copytree(package, copy / package.relative_to(clone), ignore=junk)
    for name in _BESIDE_THE_CODE:
        shutil.copy(clone / name, copy)


def _wheel(scratch: Path, pip: list[str]) -> Path:
    clone = _clone()
    if not clone:
        return repack(metadata.distribution("kidgames"), scratch)
    copy_source(clone, scratch / "source")
    execute(*pip, "wheel", "--no-deps", "--wheel-dir", scratch, scratch / "source")
    return next(scratch.glob("*.whl"))


def _clone() -> Path | None:
    top = _PACKAGES[0].parent
    return top if _PACKAGES[1].parent == top / "firmware" else None


def _files(folder: Path) -> list[Path]:
    """Unlike rglob, this follows the link to the unit files."""
    entries = sorted(entry for entry in folder.iterdir() if entry.name != "__pycache__")
    return [file for entry in entries for file in (_files(entry) if entry.is_dir() else [entry])]


def _came_in_the_wheel(file: metadata.PackagePath) -> bool:
    pips_own = file.parent.suffix == ".dist-info" and file.name in _MADE_BY_PIP
    return not (pips_own or file.parts[0] == ".." or file.suffix == ".pyc")


def _checksum(data: bytes) -> str:
    return "sha256=" + base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
