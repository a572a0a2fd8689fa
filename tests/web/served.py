"""A box in virtual time whose page is really served, on the loopback address."""

import json
import socket
import threading
from contextlib import contextmanager

import httpx

from kidgames.core.views import Pairing
from tests.family import FEW_FRAMES


def page_config(port=0, on=True):
    return f'{FEW_FRAMES}[page]\non = {str(on).lower()}\nlisten = "127.0.0.1"\nport = {port}\n'


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Served:
    """Virtual time stands still unless hands move it, so a thread answers the page's requests.

    It lets no time pass, and takes turns with the hands.
    """

    def __init__(self, table):
        self.table, self._clients = table, []
        self._turn, self._done = threading.RLock(), threading.Event()
        for name in ("run", "start", "stop"):
            setattr(table.time, name, self._in_turn(getattr(table.time, name)))
        self._pump = threading.Thread(target=self._answer)
        self._take_over_waking()
        self._pump.start()

    def _in_turn(self, action):
        def acting(*arguments):
            with self._turn:
                return action(*arguments)

        return acting

    def _take_over_waking(self):
        """The virtual runner is not made for threads, so the server's only leaves word."""
        time, wake = self.table.time, self.table.time._wake
        self._woken = woken = []
        time._wake = lambda driver: (
            woken.append(lambda: wake(driver))
            if threading.current_thread() not in (threading.main_thread(), self._pump)
            else wake(driver)
        )

    def _answer(self):
        while not self._done.wait(0.003):
            self.settle()

    def settle(self):
        with self._turn:
            while self._woken:
                self._woken.pop(0)()
                self.table.time.run(0)

    def close(self):
        for client in self._clients:
            client.close()
        self._done.set()
        self._pump.join()

    @property
    def port(self):
        return self.table.box.page.port

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def offer(self):
        self.settle()
        self.table.menu("pair a phone")
        assert isinstance(self.table.view, Pairing), self.table.view
        return self.table.view

    def stranger(self):
        # No certificates are needed, and loading them is slow.
        client = httpx.Client(base_url=self.url, trust_env=False, timeout=30, verify=False)
        self._clients.append(client)
        return client

    def phone(self):
        code, client = self.offer().code, self.stranger()
        assert client.post("/pair", data={"code": code}).status_code == 303
        self.settle()
        return client

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=30)

    def head(self, phone, line, *more):
        """The start of a request, as bytes."""
        cookie = f"cookie: kidgames={phone.cookies['kidgames']}"
        return "\r\n".join((f"{line} HTTP/1.1", "host: localhost", cookie, *more, "", "")).encode()


@contextmanager
def watching(phone):
    with phone.stream("GET", "/api/events") as response:
        lines = response.iter_lines()
        yield (json.loads(line[6:]) for line in lines if line.startswith("data: "))


def state_of(phone):
    with watching(phone) as states:
        return next(states)
