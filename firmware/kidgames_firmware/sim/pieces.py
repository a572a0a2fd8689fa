"""The simulated family's set: the printed kit, with a sticker on every piece."""

from random import Random

from kidgames import kit
from kidgames.core.tags import CardTag, Tag, Uid, uid_of
from kidgames.games.buggo.rules import DECKS
from kidgames_firmware.readers import READERS


def stickered(reader: str) -> dict[Uid, Tag]:
    """In the order the box teaches them. The UIDs are the same every time."""
    cards = map(CardTag, DECKS["standard"])
    pieces: tuple[Tag, ...] = (*kit.TILES, *cards, *kit.PARTS, *kit.COMMANDS)
    return {sticker(reader, number): piece for number, piece in enumerate(pieces)}


def sticker(reader: str, number: int) -> Uid:
    serial = int(Random(number).random() * 2**40).to_bytes(5)
    return uid_of(READERS[reader].sticker_uid(serial))
