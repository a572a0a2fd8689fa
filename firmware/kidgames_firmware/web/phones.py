"""The paired phones. Each holds a secret; the box keeps only its hash."""

import hashlib
import json
import logging
import secrets
import threading
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.host import atomic, textfile

FILE = "phones.json"
VERSION = 1
MOST = 20
# An Android phone also says Linux, and an iPhone also says Mac.
_KINDS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Phone:
    hash: str
    kind: str
    paired: str

    @property
    def id(self) -> str:
        return self.hash[:12]


class Phones:
    def __init__(self, state: Path) -> None:
        self._path = state / FILE
        # Replaced whole, so any thread may read it.
        self.all = _read(self._path)
        self._changing = threading.Lock()

    def holding(self, secret: str) -> Phone | None:
        hashed = _hash(secret)
        return next((phone for phone in self.all if phone.hash == hashed), None)

    def add(self, user_agent: str) -> str:
        """Returns the new phone's secret."""
        secret = secrets.token_urlsafe(32)
        kind = next((kind for kind in _KINDS if kind in user_agent), "Browser")
        phone = Phone(_hash(secret), kind, datetime.now(UTC).isoformat(timespec="seconds"))
        with self._changing:
            self.all = (*self.all, phone)[-MOST:]
            self._save()
        return secret

    def forget(self, only: str | None = None) -> None:
        with self._changing:
            if only is None:
                self.all = ()
            else:
                self.all = tuple(phone for phone in self.all if phone.id != only)
            if not self._save():
                # Better that all pair again than that a forgotten phone returns at a restart.
                with suppress(OSError):
                    self._path.unlink()

    def _save(self) -> bool:
        kept = {"version": VERSION, "phones": [asdict(phone) for phone in self.all]}
        try:
            atomic.write(self._path, f"{json.dumps(kept, indent=1)}\n".encode())
        except OSError as error:
            log.warning("Cannot save %s: %s. Check that the disk has room.", FILE, error.strerror)
            return False
        return True


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _read(path: Path) -> tuple[Phone, ...]:
    with suppress(Problem, OSError, ValueError, TypeError, KeyError, RecursionError):
        if not path.exists():
            return ()
        kept = json.loads(textfile.read(path))
        if kept["version"] == VERSION:
            rows = kept["phones"]
            return tuple(Phone(str(r["hash"]), str(r["kind"]), str(r["paired"])) for r in rows)
    log.warning("%s is damaged, or from a newer kidgames. Pair the phones again.", path)
    return ()
