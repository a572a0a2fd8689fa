"""All that the page shows of the table at one moment. The seed and the tiles' labels stay out."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict

from kidgames.core.game import Repair
from kidgames.core.match import LONGEST_NAME
from kidgames.core.tags import CommandTag, name_of
from kidgames.core.views import Fault, MoveBack, Undone, Where
from kidgames.games import GAMES
from kidgames.pieces import SHAPES, Command
from kidgames.table import lobby, play, repairs, undo
from kidgames.table.state import Table, game_of
from kidgames_firmware.config import Config
from kidgames_firmware.web import boards, pictures

_PARTS = {
    Fault.BUTTONS: "Buttons",
    Fault.SCREEN: "Screen",
    Fault.READER: "Tag reader",
    Fault.LIGHTS: "Lights and buzzer",
    Fault.VOICE: "Voice",
    Fault.SAVING: "Saving",
    Fault.DAMAGED: "Saved games",
    Fault.PAGE: "This page",
}
_PLACES = {
    Where.BOARD: "Take off the bug",
    Where.DECK: "Put back on the deck",
    Where.FACE_DOWN: "Put back face down",
    Where.FACE_UP: "Lay face up again",
}


def of(table: Table, troubles: Mapping[Fault, str], config: Config) -> dict[str, object]:
    match, choices = table.match, table.choices
    on_show = match and (table.in_game or not lobby.in_lobby(table))
    names = zip(SHAPES, choices.names, strict=False)
    return {
        "board": asdict(boards.of(table)) if on_show else None,
        "playing": table.in_game,
        "can_undo": undo.can_undo(table),
        "cannot_end": game_of(match).cannot_end(match) if match and table.in_game else None,
        "repairs": _repairs(repairs.on_offer(table)),
        "games": [_game(table, name) for name in GAMES],
        "game": choices.game,
        "players": choices.players,
        "names": [{"shape": shape, "name": name} for shape, name in names],
        "longest_name": LONGEST_NAME,
        "cards": table.cards if table.settings.has_reader else None,
        "volume": choices.volume,
        "health": _health(troubles, config),
    }


def _game(table: Table, name: str) -> dict[str, object]:
    obstacle = play.obstacle(table, name)
    return {
        "name": name,
        "src": pictures.tag(CommandTag(Command(name))) if name in list(Command) else None,
        "players": list(lobby.player_counts(name)),
        "house_rules": GAMES[name].house_rules,
        "rules": table.choices.rules_of(name),
        "obstacle": obstacle and f"{obstacle.title}: {' '.join(obstacle.lines)}",
    }


def _repairs(offered: tuple[Repair, ...]) -> list[dict[str, object]]:
    return [
        {"label": r.label, "src": pictures.of(r.picture), "move": r.move, "options": options}
        for r in offered
        if (options := _repairs(r.options)) or r.move
    ]


def _health(troubles: Mapping[Fault, str], config: Config) -> list[dict[str, object]]:
    off = {Fault.READER: config.reader.kind == "none", Fault.VOICE: not config.sound.voice}
    return [
        {"part": name, "off": off.get(fault, False), "trouble": troubles.get(fault)}
        for fault, name in _PARTS.items()
    ]


def undone(table: Table) -> dict[str, object]:
    """What to move back on the real table, just after an undo."""
    view = table.mode.beat(table).view
    if not isinstance(view, Undone):
        return {"moves": [], "turn": None, "more": False}
    turn = view.player and view.player.called
    return {"moves": list(map(_move_back, view.moves)), "turn": turn, "more": view.more}


def _move_back(move: MoveBack) -> dict[str, object]:
    pile = f"Put back in {move.player.called}'s pile" if move.player else "Put back"
    pieces = [
        {"src": pictures.tag(piece), "name": name_of(piece), "count": count}
        for piece, count in Counter(move.pieces).items()
    ]
    return {"to": _PLACES.get(move.to, pile), "pieces": pieces}
