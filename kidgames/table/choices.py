"""What the family has chosen: in the configuration, and on the box, which remembers it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from kidgames.games import GAMES


@dataclass(frozen=True)
class Settings:
    """The part of the configuration that the table needs."""

    has_reader: bool = True
    language: str = "en"
    # By code: what each language calls itself.
    languages: Mapping[str, str] = field(default_factory=lambda: {"en": "English"})
    cards: str = "box"
    stop: str = "press"
    page: bool = False
    remind_after_ms: int = 20_000
    dim_after_ms: int = 120_000
    sleep_after_ms: int = 600_000


@dataclass(frozen=True)
class Choices:
    """Stored field by field as JSON, so a field keeps its name and meaning."""

    game: str = next(iter(GAMES))
    players: int = 2
    # By game: the house rules of the next match, and those that the lobby's "full" stands for.
    rules: Mapping[str, str] = field(default_factory=dict)
    full_rules: Mapping[str, str] = field(default_factory=dict)
    names: tuple[str, ...] = ("", "", "", "")
    volume: int = 2
    pace: str = "normal"
    # None follows the configuration.
    stop: str | None = None
    cards: str | None = None
    page: bool | None = None
    language: str | None = None
    # The lesson being taught and its group, so that teaching survives a power cut.
    lesson: str | None = None
    group: int = 0
    # Whether the last match has been left for the lobby.
    put_away: bool = False
    # By game: the house rules that the lobby's "short" stands for.
    short_rules: Mapping[str, str] = field(default_factory=dict)
    # By seat: who has a helping hand.
    helped: tuple[bool, ...] = (False, False, False, False)

    def rules_of(self, game: str) -> str:
        return self.rules.get(game, GAMES[game].house_rules[0])

    def full_rules_of(self, game: str) -> str:
        return self.full_rules.get(game, GAMES[game].house_rules[0])

    def short_rules_of(self, game: str) -> str | None:
        # Choices stored before `short_rules` existed name the family's short game only here.
        if _is_short(game, self.rules_of(game)):
            return self.rules_of(game)
        return self.short_rules.get(game, GAMES[game].short_rules)

    def with_rules(self, game: str, rules: str) -> Choices:
        choices = replace(self, rules={**self.rules, game: rules})
        short = rules if _is_short(game, rules) else self.short_rules_of(game)
        if short:
            choices = replace(choices, short_rules={**self.short_rules, game: short})
        if rules not in (short, GAMES[game].together_rules):
            choices = replace(choices, full_rules={**self.full_rules, game: rules})
        return choices


def _is_short(game: str, rules: str) -> bool:
    return rules in (GAMES[game].short_rules, *GAMES[game].other_short_rules)
