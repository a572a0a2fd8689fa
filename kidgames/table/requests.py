"""Requests from the page and the command line. They do what the menu's entries do."""

from collections.abc import Collection
from dataclasses import replace

from kidgames.core.match import tidy_name
from kidgames.core.problem import Problem
from kidgames.core.scene import LOUDEST
from kidgames.games import GAMES
from kidgames.pieces import SHAPES
from kidgames.table import commands, events, lobby, menu, play, repairs
from kidgames.table.effects import Declined, DeleteMatch
from kidgames.table.state import Table


def answer(table: Table, request: events.Request) -> Table:
    try:
        return _answer(table, request)
    except Problem as problem:
        return table.with_effects(Declined(str(problem)))


def _answer(table: Table, request: events.Request) -> Table:
    match request:
        case events.Start(game, players, rules):
            return _start(table, game, players, rules)
        case events.Order(command):
            return commands.obey(table, command)
        case events.Mend(move):
            if move not in repairs.moves_in(repairs.on_offer(table)):
                raise Problem("that repair does not fit the game as it is now.")
            return repairs.mend(table, move)
        case events.Rename(names):
            return _rename(table, names)
        case events.SetRules(game, rules):
            check_game(game, rules=rules)
            return menu.with_rules(table, game, rules)
        case events.SetCards(cards):
            _check("cards", cards, ("box", "tagged"))
            return menu.with_cards(table, cards)
        case events.SetVolume(volume):
            _check("volume", volume, range(LOUDEST + 1))
            return commands.with_volume(table, volume)
        case events.Retag(changes):
            return table.retagged(changes)
        case events.Delete(seed):
            return _delete(table, seed)


def check_game(game: str, players: int | None = None, rules: str | None = None) -> None:
    _check("the game", game, GAMES)
    if players is not None:
        _check(f"the players of {game}", players, lobby.player_counts(game))
    if rules is not None:
        _check(f"the rules of {game}", rules, GAMES[game].house_rules)


def _check(what: str, value: object, allowed: Collection[object]) -> None:
    if value not in allowed:
        raise Problem(f'{what} cannot be "{value}". Choose from: {", ".join(map(str, allowed))}.')


def _start(table: Table, game: str, players: int, rules: str | None) -> Table:
    check_game(game, players, rules)
    if rules and not play.obstacle(table, game):
        table = table.with_choices(table.choices.with_rules(game, rules))
    return play.begin(table, game, players)


def _rename(table: Table, typed: tuple[str, ...]) -> Table:
    _check("the number of names", len(typed), [len(SHAPES)])
    names = tuple(map(tidy_name, typed))
    table = table.choosing(names=names)
    if not table.match or table.match.over:
        return table
    return table.with_match(replace(table.match, setup=replace(table.match.setup, names=names)))


def _delete(table: Table, seed: str) -> Table:
    if table.match and table.match.seed == seed:
        if table.in_game:
            raise Problem("that game is still being played. Finish it first.")
        table = replace(lobby.to_lobby(table), match=None)
    return table.with_effects(DeleteMatch(seed))
