"""Every kind of reader that the box can use. This is the only shared file that names one."""

from kidgames_firmware.readers import pn532, rc522, rdm6300
from kidgames_firmware.readers.kind import ReaderKind

# By the word for each in the setting [reader] kind.
READERS: dict[str, ReaderKind] = {
    "pn532": pn532.READER,
    "rdm6300": rdm6300.READER,
    "rc522": rc522.READER,
}
NO_READER = "none"


def choices() -> list[str]:
    return [*READERS, NO_READER]
