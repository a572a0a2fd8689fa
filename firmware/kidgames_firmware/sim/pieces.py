"""The simulated family's set: every game's pieces and the command cards, each with a sticker."""

from random import Random

from kidgames.core.tags import Command, CommandTag, Tag, Uid, uid_of
from kidgames.games import GAMES
from kidgames_firmware.games import PRESENTATIONS
from kidgames_firmware.readers import READERS

_COMMAND_STICKERS = {
    101: Command.UNDO,
    102: Command.NEW_GAME,
    103: Command.FINISH,
    106: Command.SOUND,
}


def stickered(reader: str) -> dict[Uid, Tag]:
    """Saved games hold these UIDs, so each stays the same whatever games are added."""
    numbered: dict[int, Tag] = {n: CommandTag(command) for n, command in _COMMAND_STICKERS.items()}
    named: dict[str, Tag] = {}
    for name, presentation in PRESENTATIONS.items():
        numbers = presentation.sticker_numbers
        for n, piece in enumerate((CommandTag(name), *presentation.pieces(GAMES[name]))):
            if n < len(numbers):
                numbered[numbers[n]] = piece
            else:
                named[f"{name} {n}"] = piece
    pieces = {sticker(reader, number): numbered[number] for number in sorted(numbered)}
    return pieces | {sticker(reader, name): piece for name, piece in named.items()}


def sticker(reader: str, seed: int | str) -> Uid:
    serial = int(Random(seed).random() * 2**40).to_bytes(5)
    return uid_of(READERS[reader].sticker_uid(serial))
