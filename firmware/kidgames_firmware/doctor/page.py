"""The phone page's address."""

import socket

from kidgames_firmware.config.settings import PageSettings
from kidgames_firmware.doctor.findings import Findings, ok, warn


def check(page: PageSettings) -> Findings:
    if not page.on:
        return
    family = socket.AF_INET6 if ":" in page.listen else socket.AF_INET
    try:
        socket.create_server((page.listen, page.port), family=family).close()
    except (OSError, ValueError, TypeError) as error:
        remedy = "Under [page], choose a free port above 1023, or correct listen."
        yield warn("page", f"Cannot listen on {page.listen}, port {page.port}: {error}. {remedy}")
    else:
        yield ok("page", f"Port {page.port} is free.")
