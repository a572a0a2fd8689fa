"""The grown-ups' menu, opened by holding MENU."""

from functools import partial

from kidgames.core.scene import Tune, cue
from kidgames.core.views import Emblem, Icon, Notice
from kidgames.games import GAMES
from kidgames.pieces import Command
from kidgames.table import commands, lobby, phones, repairs, teach_menu, undo
from kidgames.table.dialogs import BACK, Entry, Menu, Telling, asking, opening
from kidgames.table.effects import PowerOff
from kidgames.table.state import Table

_CARDS = {"box": "the box's cards", "tagged": "tagged cards"}


def open_menu(table: Table) -> Table:
    return table.opened(Menu("Menu", _entries))


def _entries(table: Table) -> list[Entry]:
    teach = [teach_menu.ENTRY] * table.settings.has_reader
    in_lobby = lobby.in_lobby(table)
    return [
        Entry("back to the game", Icon.BACK, Table.closed),
        *teach * in_lobby,
        *[_command("undo", Icon.UNDO, Command.UNDO)] * undo.can_undo(table),
        *map(repairs.entry, repairs.on_offer(table)),
        *[_command("finish", Icon.FINISH, Command.FINISH)] * table.in_game,
        _command("new game", Icon.NEW_GAME, Command.NEW_GAME),
        Entry(*commands.sound_entry(table), commands.louder),
        Entry("house rules", Icon.HOUSE_RULES, opening(Menu("House rules", _house_rules))),
        *teach * (not in_lobby),
        *phones.entries(table),
        Entry("power off", Icon.POWER, asking("Power off?", Icon.POWER, _power_off)),
    ]


def _command(label: str, icon: Icon, command: Command) -> Entry:
    return Entry(label, icon, partial(commands.propose, command=command))


def _house_rules(table: Table) -> list[Entry]:
    """These are for the next match; the one in progress keeps its own."""
    rules = [_house_rule(table, name, rules) for name in GAMES for rules in GAMES[name].house_rules]
    other = next(cards for cards in _CARDS if cards != table.cards)
    cards = Entry(
        _CARDS[table.cards], Icon.TAP_CARD, partial(with_cards, cards=other), "ROLL switches"
    )
    return [*rules, *[cards] * table.settings.has_reader, BACK]


def _house_rule(table: Table, game: str, rules: str) -> Entry:
    minutes = GAMES[game].minutes(max(table.choices.players, 2), rules)
    notes = [f"about {minutes} min"] * bool(minutes)
    notes += ["chosen"] * (table.choices.rules_of(game) == rules)
    action = partial(with_rules, game=game, rules=rules)
    return Entry(f"{game.title()} {rules}", Emblem(game), action, ", ".join(notes))


def with_rules(table: Table, game: str, rules: str) -> Table:
    return table.with_choices(table.choices.with_rules(game, rules)).with_effects(cue(Tune.PICK))


def with_cards(table: Table, cards: str) -> Table:
    return table.choosing(cards=None if cards == table.settings.cards else cards)


def _power_off(table: Table) -> Table:
    notice = Notice("Goodbye", Icon.POWER, ("Unplug when the", "Pi's green light", "stays off."))
    return table.opened(Telling(notice, cue(Tune.GOODBYE, "goodbye"))).with_effects(PowerOff())
