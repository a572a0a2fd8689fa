"""A scoreboard as the browser gets it: pictures and words, with nothing left to work out."""

from dataclasses import dataclass
from typing import Any

from kidgames.core.match import Match
from kidgames.core.views import Player


@dataclass(frozen=True)
class Thing:
    src: str
    # For a screen reader; empty if the words nearby already say it.
    label: str = ""
    # A class of board.css.
    look: str = ""
    # Shown beside it when more than one.
    count: int = 1


@dataclass(frozen=True)
class Seat:
    name: str
    shape: str
    turn: bool
    won: bool
    left: bool
    # Large: a picture, or a number.
    figure: Thing | None = None
    score: int | None = None
    caption: str = ""
    things: tuple[Thing, ...] = ()


@dataclass(frozen=True)
class Board:
    title: str
    headline: str
    says: str
    seats: tuple[Seat, ...]
    # What is being played just now: the die, or the card and its tiles.
    stage: tuple[Thing, ...] = ()


def plain(match: Match[Any]) -> Board:
    """For any game, from its JSON state."""
    setup, state = match.setup, match.state
    waiting = {"waiting for": state.waiting_for, **state.details()}
    seats = tuple(_seat(match, player) for player in match.players)
    return Board(f"{setup.game.title()}, {setup.rules}", _headline(match), _words(waiting), seats)


def called(player: Player) -> str:
    return "The box" if player.is_box else player.called


def _seat(match: Match[Any], player: Player) -> Seat:
    state, seat = match.state, player.seat
    turn, won, caption = state.turn == seat, seat in state.winners, _words(state.holdings(seat))
    return Seat(called(player), player.shape, turn, won, player.has_left, caption=caption)


def _headline(match: Match[Any]) -> str:
    if not match.over:
        return f"{called(match.player(match.state.turn))}\u2019s turn"
    winners = [called(match.player(seat)) for seat in match.state.winners]
    return f"{' and '.join(winners)} win{'s' * (len(winners) == 1)}!" if winners else "Finished"


def _words(facts: dict[str, Any]) -> str:
    return ", ".join(f"{key} {_word(fact)}" for key, fact in facts.items() if _word(fact))


def _word(fact: object) -> str:
    if isinstance(fact, dict):
        return _words(fact)
    if isinstance(fact, list):
        return " and ".join(map(str, fact))
    return "" if fact is None else str(fact)
