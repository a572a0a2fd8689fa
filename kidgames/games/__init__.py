"""The table of games. A new game needs one line here."""

from typing import Any

from kidgames.core.game import Game
from kidgames.games.buggo.flow import BuggoGame
from kidgames.games.cootie.flow import CootieGame

_ALL: tuple[Game[Any], ...] = (
    CootieGame(),
    BuggoGame(),
)

GAMES = {game.name: game for game in _ALL}
