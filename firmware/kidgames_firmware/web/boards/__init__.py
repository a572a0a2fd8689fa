"""The scoreboards. A game that has no line here gets the plain one."""

from collections.abc import Callable
from typing import Any

from kidgames.core.match import Match
from kidgames.table.play import current
from kidgames.table.state import Table
from kidgames_firmware.web.boards import buggo, cootie
from kidgames_firmware.web.boards.board import Board, plain

DRAWN: dict[str, Callable[[Match[Any], Table], Board]] = {
    "cootie": cootie.board,
    "buggo": buggo.board,
}


def of(table: Table) -> Board:
    match = current(table)
    draw = DRAWN.get(match.setup.game)
    return draw(match, table) if draw else plain(match)
