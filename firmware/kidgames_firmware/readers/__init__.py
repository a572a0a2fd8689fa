"""The driver for each kind of reader."""

from collections.abc import Callable

from kidgames.table.events import Event
from kidgames_firmware.config import settings
from kidgames_firmware.readers.driver import OpenPort, Reader
from kidgames_firmware.readers.pn532.driver import Pn532
from kidgames_firmware.readers.rdm6300.driver import Rdm6300
from kidgames_firmware.runtime.task import Report

_KINDS: dict[str, type[Reader]] = {"pn532": Pn532, "rdm6300": Rdm6300}


def reader_for(
    reader: settings.Reader, open_port: OpenPort, post: Callable[[Event], None], report: Report
) -> Reader | None:
    kind = _KINDS.get(reader.kind)
    return kind(open_port, reader.gone_after_ms, post, report) if kind else None
