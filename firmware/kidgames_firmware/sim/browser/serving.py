"""The listening socket, on loopback only, and the server's thread."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from kidgames.core.problem import Problem
from kidgames_firmware.sim.browser.app import app_for
from kidgames_firmware.sim.browser.session import Session

HOST = "127.0.0.1"
DEFAULT_PORT = 8765
_STOP_WITHIN_S = 0.6


def listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        raise Problem(
            f"Cannot listen on port {port}: {str(error.strerror).partition(' (')[0]}. "
            "Choose another with --port, or --port 0 for any free one."
        ) from None


@contextmanager
def serving(session: Session, listener: socket.socket) -> Iterator[str]:
    """Gives the page's address. Requests wait in the socket until the server is up."""
    closing = threading.Event()
    app = app_for(session, closing)
    server = uvicorn.Server(
        uvicorn.Config(app, log_config=None, log_level="error", lifespan="off", ws="none")
    )
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    url = f"http://{HOST}:{listener.getsockname()[1]}/"
    thread.start()
    try:
        yield url
    finally:
        closing.set()
        server.should_exit = True
        thread.join(_STOP_WITHIN_S)
