"""Records of games, as text. These are the package's only public names."""

from typing import Any

from kidgames.core import record
from kidgames.core.match import Match
from kidgames.core.record import RecordError, write
from kidgames.games import GAMES

__all__ = ["RecordError", "read", "write"]


def read(text: str) -> Match[Any]:
    """Play a record through the rules. Raises RecordError at the first bad line."""
    return record.read(text, GAMES)
