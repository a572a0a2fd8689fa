"""An OLED controller, which decodes the bytes on its bus into what the glass shows."""

import os
from collections.abc import Callable
from random import Random

WIDTH, PAGES = 128, 8
DARK = bytes(WIDTH * PAGES)

# How many bytes follow each command. The SH1106 has no windows and no addressing modes.
_SHARED = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
_SSD = {**_SHARED, 0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}
_SH1106 = {**_SHARED, 0xAD: 1}
_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class Panel:
    def __init__(self, controller: str) -> None:
        self.controller = controller
        self._sh1106 = controller == "sh1106"
        self._arguments = _SH1106 if self._sh1106 else _SSD
        self._columns = 132 if self._sh1106 else WIDTH
        # An errno for every write, as from a loose wire; after this many more bytes get through.
        self.error: int | None = None
        self.error_after = 0
        # Called with each write's length on the bus, before it takes effect; and after it.
        self.carry: Callable[[int], None] = lambda _length: None
        self.watchers: list[Callable[[], None]] = []
        self.bytes_carried = 0
        self.reset()

    def reset(self) -> None:
        """As at power-on: off, and its memory full of snow."""
        snow = Random(0)
        self._memory = [bytearray(snow.randbytes(self._columns)) for _ in range(PAGES)]
        self.on = False
        self.contrast = 0x7F
        self._wraps_pages = self._mirrored = self._flipped = False
        self._page = self._column = 0
        self._window = (0, WIDTH - 1, 0, PAGES - 1)
        self._command: list[int] = []

    @property
    def glass(self) -> bytes:
        """What a person sees, as 8 pages of 128 columns."""
        if not self.on:
            return DARK
        start = (self._columns - WIDTH) // 2
        pages = [page[start : start + WIDTH] for page in self._memory]
        # Modules are wired so that the picture is upright with both directions reversed.
        if not self._mirrored:
            pages = [page[::-1] for page in pages]
        if not self._flipped:
            pages = [page.translate(_REVERSED) for page in reversed(pages)]
        return b"".join(pages)

    def command(self, *commands: int) -> None:
        self._write(bytes(commands), self._commands)

    def data(self, data: list[int]) -> None:
        self._write(bytes(data), self._data)

    def cleanup(self) -> None:
        pass

    def _write(self, sent: bytes, take: Callable[[bytes], None]) -> None:
        if (error := self.error) is not None:
            arrived = sent[: self.error_after]
            self.error_after -= len(sent)
            if self.error_after < 0:
                self.error_after = 0
                take(arrived)
                raise OSError(error, os.strerror(error))
        # The address and the control byte go first.
        self.bytes_carried += len(sent) + 2
        self.carry(len(sent) + 2)
        take(sent)
        for watcher in self.watchers:
            watcher()

    def _commands(self, sent: bytes) -> None:
        for byte in sent:
            self._command.append(byte)
            if len(self._command) > self._arguments.get(self._command[0], 0):
                command, self._command = self._command, []
                self._obey(command)

    def _obey(self, command: list[int]) -> None:
        match command:
            case [0x21, first, last]:
                self._column = first & 0x7F
                self._window = (first & 0x7F, last & 0x7F, *self._window[2:])
            case [0x22, first, last]:
                self._page = first & 7
                self._window = (*self._window[:2], first & 7, last & 7)
            case [0x20, mode]:
                self._wraps_pages = mode & 3 == 0
            case [0x81, contrast]:
                self.contrast = contrast
            case [0xAE | 0xAF as code]:
                self.on = code == 0xAF
            case [0xA0 | 0xA1 as code]:
                self._mirrored = code == 0xA1
            case [0xC0 | 0xC8 as code]:
                self._flipped = code == 0xC8
            case [code] if not self._wraps_pages:
                self._point(code)

    def _point(self, code: int) -> None:
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0xB0 <= code <= 0xB7:
            self._page = code & 7

    def _data(self, sent: bytes) -> None:
        left, right, top, bottom = self._window
        if not self._wraps_pages:
            left, right = 0, self._columns - 1
        while sent:
            if self._column > right:
                self._column = min(left, right)
            room = right + 1 - self._column
            part, sent = sent[:room], sent[room:]
            self._memory[self._page][self._column : self._column + len(part)] = part
            self._column += len(part)
            if self._column > right and self._wraps_pages:
                self._column = left
                self._page = self._page + 1 if self._page < bottom else top
