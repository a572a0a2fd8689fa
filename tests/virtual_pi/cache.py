"""Slow things are made once, and kept in the user's cache until their ingredients change."""

import hashlib
import shutil
import subprocess
import time

import platformdirs

FOLDER = platformdirs.user_cache_path("kidgames", appauthor=False) / "virtual-pi"


def cached(name, ingredients, make):
    """The folder that `make(folder)` filled. The ingredients are compared by their repr."""
    digest = hashlib.sha256(repr(ingredients).encode()).hexdigest()[:12]
    folder = FOLDER / f"{name}.{digest}"
    if not folder.exists():
        for outdated in FOLDER.glob(f"{name}.*"):
            shutil.rmtree(outdated)
        # Renamed only when whole, so that an interrupted run leaves nothing that looks finished.
        draft = FOLDER / f"{name}.draft"
        draft.mkdir(parents=True)
        print(f"\n  making {folder}", flush=True)
        began = time.monotonic()
        make(draft)
        draft.rename(folder)
        print(f"  made in {time.monotonic() - began:.0f} s", flush=True)
    return folder


def run(*command, **options):
    """A program of the host's. Returns its output, as bytes."""
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, check=False, **options)
    if done.returncode:
        said = (done.stdout[-2000:] + done.stderr[-4000:]).decode(errors="replace")
        raise RuntimeError(f"{' '.join(words)} failed:\n{said}")
    return done.stdout
