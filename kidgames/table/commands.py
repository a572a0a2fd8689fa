"""What the command cards do. The menu and the page give the same orders."""

from kidgames.core.scene import LOUDEST, Beat, Tune, cue
from kidgames.core.tags import CommandTag
from kidgames.core.views import Icon, Notice
from kidgames.pieces import Command
from kidgames.table import lobby, repairs, undo
from kidgames.table.dialogs import asking
from kidgames.table.effects import Declined
from kidgames.table.state import Table

_NOTICE_MS = 1200
_LEVELS = ("off", "quiet", "middle", "loudest")


def propose(table: Table, command: Command) -> Table:
    """From a card or the menu: whatever would change or end a game asks first."""
    if command is Command.UNDO and undo.can_undo(table):
        question = "Undo the last move?"
    elif command is Command.FINISH and table.in_game:
        question = "Finish the game?"
    elif command not in (Command.SOUND, Command.UNDO) and table.in_game:
        question = "End this game?"
    else:
        return obey(table, command)
    return asking(question, CommandTag(command), lambda table: obey(table, command))(table)


def obey(table: Table, command: Command) -> Table:
    match command:
        case Command.UNDO:
            return undo.undo(table)
        case Command.FINISH if table.in_game:
            return repairs.finish(table)
        case Command.FINISH:
            return table.with_effects(cue(Tune.NOT_THAT), Declined("no game is being played"))
        case Command.NEW_GAME:
            return lobby.to_lobby(table)
        case Command.SOUND:
            table = louder(table)
            label, icon = sound_entry(table)
            return table.closed().showing(Beat(Notice("Sound", icon, (label,)), ms=_NOTICE_MS))
    table = lobby.to_lobby(table, command.value)
    return table.base.roll(table)


def louder(table: Table) -> Table:
    """The next level, and after the loudest, silence."""
    return with_volume(table, (table.choices.volume + 1) % (LOUDEST + 1))


def with_volume(table: Table, volume: int) -> Table:
    return table.choosing(volume=volume).with_effects(cue(Tune.HELLO))


def sound_entry(table: Table) -> tuple[str, Icon]:
    return f"sound: {_LEVELS[table.choices.volume]}", Icon(f"sound-{table.choices.volume}")
