"""One long run of ALSA's aplay, fed silence between phrases so that the amplifier never pops.

aplay reads from a socket that is kept well filled, so a busy box cannot starve it. We hold its
end of the socket too, and take back what it has not read yet. So a new phrase, or a cut, waits
only for aplay's own small buffer.
"""

import contextlib
import os
import socket
import subprocess
import tempfile
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Protocol

from kidgames.core.problem import Problem
from kidgames_firmware.sound.audio import RATE, Audio, bytes_in

FEED_EVERY_MS = 500
_AHEAD = bytes_in(3 * FEED_EVERY_MS)
# Sound waits in the buffer, and in the one period that aplay has in hand.
_BUFFER_MS = 40
_PERIOD_MS = 10
# The volume is applied a piece at a time, so that a long phrase starts as soon as a short one.
_PIECE_MS = 100
# A wave that is cut off dead makes a click.
_FADE_MS = 5
_LAST_WAIT_S = 0.5


@dataclass(frozen=True)
class Speech:
    wording: str
    ms: int
    gain: float
    # Before the gain is applied. Only the simulator can speak without it.
    audio: Audio | None
    words: str = ""


class Stream(Protocol):
    """Open from when it is made, which may raise Problem. Only `close` ever waits."""

    def say(self, speech: Speech) -> None:
        """After whatever speech is left, but ahead of any silence."""

    def hush(self) -> None:
        """Drop the speech that is left."""

    def feed(self) -> bool:
        """Whether it has played anything since the last time. Raises Problem if it has died."""

    def speaking(self) -> bool: ...

    def stop(self) -> bool:
        """Ends it. True once it is gone."""

    def close(self) -> None:
        """Stop, and wait a moment to leave nothing behind."""


class Aplay:
    def __init__(self, device: str) -> None:
        self._device = device
        # Speech that is not in the socket yet.
        self._unsent: deque[Iterator[bytes]] = deque()
        # Bytes of silence that were sent after the last speech.
        self._padding = 0
        # Bytes sent, less those taken back; and how many of them aplay had read at the last feed.
        self._sent = 0
        self._read = 0
        try:
            with contextlib.ExitStack() as files:
                self._ours, self._theirs = map(files.enter_context, socket.socketpair())
                self._errors = files.enter_context(_scratch())
                self._process = subprocess.Popen(
                    _command(device),
                    stdin=self._theirs.fileno(),
                    stdout=subprocess.DEVNULL,
                    stderr=self._errors,
                )
                self._files = files.pop_all()
        except (OSError, ValueError) as error:
            raise Problem(
                f'Cannot run aplay ({error}). Install it with "sudo apt install alsa-utils".'
            ) from None
        self._fill()

    def say(self, speech: Speech) -> None:
        assert speech.audio
        pieces = speech.audio.pieces(_PIECE_MS)
        self._unsent.append(piece.quieter(speech.gain).pcm for piece in pieces)
        self._unsent.appendleft(iter([self._take_back_speech()]))
        self._fill()

    def hush(self) -> None:
        ending = Audio(RATE, self._take_back_speech()[: bytes_in(_FADE_MS)])
        self._unsent = deque([iter([ending.faded_out().pcm])])
        self._fill()

    def feed(self) -> bool:
        if self._process.poll() is not None:
            raise Problem(no_speaker(self._device, self._complaint()))
        before = self._read
        self._read = self._sent - len(self._unread(socket.MSG_PEEK))
        self._fill()
        # aplay reads a few bytes, looking for a header, even if the speaker then takes nothing.
        return self._read - before > bytes_in(_PERIOD_MS)

    def speaking(self) -> bool:
        return bool(self._unsent) or len(self._unread(socket.MSG_PEEK)) > self._padding

    def stop(self) -> bool:
        self._process.kill()
        self._files.close()
        return self._process.poll() is not None

    def close(self) -> None:
        self.stop()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_LAST_WAIT_S)

    def _fill(self) -> None:
        room = _AHEAD - len(self._unread(socket.MSG_PEEK))
        while room > 0 and self._unsent:
            piece = next(self._unsent[0], None)
            if piece is None:
                self._unsent.popleft()
            else:
                room -= self._send(piece)
        if room > 0:
            self._padding += self._send(bytes(room))

    def _send(self, pcm: bytes) -> int:
        """The socket holds several times what is ever put in it, so all of this goes in."""
        count = self._ours.send(pcm, socket.MSG_DONTWAIT)
        self._sent += count
        return count

    def _take_back_speech(self) -> bytes:
        """Empties the socket."""
        unread = self._unread()
        self._sent -= len(unread)
        speech = unread[: max(len(unread) - self._padding, 0)]
        self._padding = 0
        return speech

    def _unread(self, flags: int = 0) -> bytes:
        try:
            return self._theirs.recv(2 * _AHEAD, flags | socket.MSG_DONTWAIT)
        except BlockingIOError:
            return b""

    def _complaint(self) -> str:
        self._errors.seek(0)
        lines = self._errors.read().decode(errors="replace").strip().splitlines()
        return lines[-1] if lines else f"aplay ended with status {self._process.returncode}"


def no_speaker(device: str, cause: str) -> str:
    return (
        f'Cannot play on the speaker "{device}" ({cause}). Plug it in, or under [sound] set'
        ' device to a name from "aplay -L", or voice = false.'
    )


def _command(device: str) -> list[str]:
    return [
        "aplay",
        "--quiet",
        f"--device={device}",
        "--file-type=raw",
        "--format=S16",
        "--channels=1",
        f"--rate={RATE}",
        f"--buffer-time={_BUFFER_MS * 1000}",
        f"--period-time={_PERIOD_MS * 1000}",
    ]


def _scratch() -> IO[bytes]:
    """Not a pipe, which a hung player would fill; and in memory, since the card may be full."""
    if in_memory := getattr(os, "memfd_create", None):
        return os.fdopen(in_memory("voice"), "w+b")
    return tempfile.TemporaryFile()
