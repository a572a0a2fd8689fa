"""Bounds on the page's connections: how many there are, and how long one may do nothing.

uvicorn waits for ever for a request to arrive or an answer to be read, and at its own limit it
turns away the newcomer, so a few sleeping phones could shut everybody out. These bounds are kept
from outside it, by the socket that it accepts from and a wrapper round the app that it calls.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_CONNECTIONS = 64
PATIENCE_S = 10


class Connection:
    def __init__(self, accepted: socket.socket) -> None:
        self._socket = accepted
        self._dropped = False
        self._countdown: asyncio.TimerHandle | None = None
        self.is_being_answered = False

    @property
    def is_open(self) -> bool:
        return not self._dropped and self._socket.fileno() != -1

    def start_countdown(self) -> None:
        """It is the client's move: to send a request, or to read what it has been sent."""
        self.stop_countdown()
        self._countdown = asyncio.get_running_loop().call_later(PATIENCE_S, self.drop)

    def stop_countdown(self) -> None:
        if self._countdown:
            self._countdown.cancel()

    def drop(self) -> None:
        """To uvicorn this looks like a client that has hung up, and it tidies up as usual."""
        self._dropped = True
        self.stop_countdown()
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)


class Connections:
    """Used only on the server's thread."""

    def __init__(self) -> None:
        # By the client's address and port, oldest first.
        self._open: dict[tuple[str, int], Connection] = {}
        self._closing = False

    def accepting_from(self, listener: socket.socket) -> socket.socket:
        """The socket for the server to use in place of `listener`."""
        return _Listener(listener, self._admit)

    def watching(self, app: ASGIApp) -> ASGIApp:
        async def watched(scope: Scope, receive: Receive, send: Send) -> None:
            connection = self._open.get(tuple(scope["client"] or ()))
            if not connection:
                # It was dropped while its request was being read. Once uvicorn has seen that,
                # it expects no answer.
                while (await receive())["type"] != "http.disconnect":
                    pass
                return

            async def send_or_give_up(message: Message) -> None:
                # uvicorn's send waits while earlier parts of the answer lie unread.
                connection.start_countdown()
                await send(message)
                connection.stop_countdown()

            connection.is_being_answered = True
            connection.stop_countdown()
            try:
                await app(scope, receive, send_or_give_up)
            finally:
                connection.is_being_answered = False
                connection.start_countdown()

        return watched

    def close(self) -> None:
        """Drops them all, and any that still arrive."""
        self._closing = True
        for connection in self._open.values():
            connection.drop()

    def _admit(self, accepted: socket.socket, client: tuple[str, int]) -> None:
        self._forget_closed()
        if len(self._open) >= MOST_CONNECTIONS:
            others = list(self._open.values())
            idle = [other for other in others if not other.is_being_answered]
            oldest = (idle or others)[0]
            oldest.drop()
        self._open[client] = Connection(accepted)
        self._open[client].start_countdown()
        if self._closing:
            self._open[client].drop()

    def _forget_closed(self) -> None:
        for client, connection in list(self._open.items()):
            if not connection.is_open:
                connection.stop_countdown()
                del self._open[client]


class _Listener(socket.socket):
    """A listening socket that tells of each connection as it is accepted."""

    def __init__(
        self, listener: socket.socket, tell: Callable[[socket.socket, tuple[str, int]], None]
    ) -> None:
        super().__init__(fileno=listener.detach())
        self._tell = tell

    def accept(self) -> tuple[socket.socket, Any]:
        accepted, address = super().accept()
        self._tell(accepted, address[:2])
        return accepted, address
