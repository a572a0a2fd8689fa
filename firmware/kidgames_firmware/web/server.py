"""uvicorn, in a thread of its own."""

import asyncio
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from kidgames_firmware.web.connections import MOST_CONNECTIONS, Connections

_STOP_WITHIN_S = 0.9


class Server:
    def __init__(self, app: ASGIApp, listener: socket.socket, closing: Callable[[], None]) -> None:
        self.host, self.port = listener.getsockname()[:2]
        self._closing = closing
        self._connections = Connections()
        # Windows' default loop would not call the listener's own `accept`.
        self._loop = asyncio.SelectorEventLoop()
        self._uvicorn = uvicorn.Server(_config(self._connections.watching(app)))
        self._thread = threading.Thread(target=self._run, args=(listener,), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def soon(self, action: Callable[[], None]) -> None:
        """Has the server's thread do it, unless that has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(action)

    def stop(self) -> None:
        self.soon(self._hang_up)
        self._thread.join(_STOP_WITHIN_S)

    def _run(self, listener: socket.socket) -> None:
        with (
            self._connections.accepting_from(listener) as watched,
            asyncio.Runner(loop_factory=lambda: self._loop) as runner,
        ):
            runner.run(self._uvicorn.serve([watched]))

    def _hang_up(self) -> None:
        """Left alone, uvicorn would wait for every client to finish, and a stream never does."""
        self._uvicorn.should_exit = True
        self._closing()
        self._connections.close()


def _config(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http="h11",
        ws="none",
        lifespan="off",
        backlog=MOST_CONNECTIONS,
        proxy_headers=False,
        server_header=False,
        # A stranger's bad requests must not fill the SD card with log lines.
        log_config=None,
        log_level="error",
        access_log=False,
    )
