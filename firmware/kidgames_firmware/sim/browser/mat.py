"""Moves the tiles as the game says, after leaving them in view long enough to remember."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from kidgames.core.match import Match
from kidgames.games.buggo.rules import Buggo
from kidgames.games.buggo.state import How
from kidgames_firmware.sim.browser import layout
from kidgames_firmware.sim.browser.layout import FACE_UP, Layout

# How long a tile stays face up on the mat: before it goes to a pile, and before it is turned back.
ADMIRE_MS, REMEMBER_MS = 1200, 2800


@dataclass(frozen=True)
class Mat:
    match: Match[Buggo]
    dealt_at: int
    # As dealt, then after each move.
    layouts: tuple[Layout, ...]
    # By label: until when a tile whose turn has ended stays face up in its spot.
    lingering: Mapping[str, int] = field(default_factory=dict)


def follow(mat: Mat | None, match: Match[Buggo], now: int) -> Mat:
    if mat and mat.match is match:
        return mat
    if not mat or mat.match.seed != match.seed:
        mat = Mat(_at_the_start(match), now, (layout.dealt(match.state.tiles.faces, match.seed),))
    shared = match.shares(mat.match)
    layouts = list(mat.layouts[: shared + 1])
    for game in _positions(match, shared):
        layouts.append(layout.after(layouts[-1], game, match.seed))
    moved_on = match.length == shared + 1 == mat.match.length + 1
    lingering = {**mat.lingering, **_just_ended(mat, match, now)} if moved_on else {}
    return Mat(match, mat.dealt_at, tuple(layouts), lingering)


def _at_the_start(match: Match[Buggo]) -> Match[Buggo]:
    return replace(match, last=None)


def _positions(match: Match[Buggo], after: int) -> list[Buggo]:
    games = []
    while match.length > after:
        games.append(match.state)
        match = match.back()
    return games[::-1]


def _just_ended(before: Mat, match: Match[Buggo], now: int) -> dict[str, int]:
    ending = match.state.ending
    if not ending or ending is before.match.state.ending:
        return {}
    turned = [] if ending.how is How.GAVE_BACK else before.layouts[-1].at(FACE_UP)
    turned += [tile.label for tile in ending.tiles if tile.label]
    return dict.fromkeys(turned, now + (ADMIRE_MS if ending.how.keeps else REMEMBER_MS))
