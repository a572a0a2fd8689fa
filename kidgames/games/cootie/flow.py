"""Cootie at the table: ROLL rolls, and a tapped part chooses how the drawn bug looks."""

from typing import ClassVar, TypeAlias

from kidgames.core import chance
from kidgames.core.game import Game
from kidgames.core.match import Match
from kidgames.core.moves import Move, Refused, Setup
from kidgames.core.scene import Beat
from kidgames.core.tags import PartTag, Tag, Tags, Uid
from kidgames.core.views import MoveBack, Where
from kidgames.games.cootie import rules, shows
from kidgames.games.cootie.odds import odds
from kidgames.games.cootie.rules import Cootie
from kidgames.pieces import Part

CootieMatch: TypeAlias = Match[Cootie]

# A guess at a child's pace: the show, taking the part, and passing the box along.
SECONDS_A_ROLL = 8


class CootieGame(Game[Cootie]):
    name = "cootie"
    house_rules = tuple(rules.HOUSE_RULES)
    short_rules = "quick"
    box_can_play = True
    pieces = (PartTag,)
    asides = ("wear",)
    move_forms: ClassVar = {"roll": "roll 1 (to 6)", "wear": "wear hat (a part or a style)"}

    def start(self, setup: Setup) -> Cootie:
        return rules.start(setup)

    def prompt(self, match: CootieMatch, tags: Tags) -> Beat:
        return shows.prompt(match, _parts(tags))

    def press(self, match: CootieMatch) -> Move:
        return "roll", str(chance.die(match.seed, match.state.moves))

    def tap(self, match: CootieMatch, uid: Uid, tag: Tag | None) -> Move | Refused:
        if isinstance(tag, PartTag):
            return "wear", str(tag.style or tag.part)
        return super().tap(match, uid, tag)

    def told(self, before: CootieMatch, after: CootieMatch, tags: Tags) -> tuple[Beat, ...]:
        return shows.told(before, after)

    def taught(self, tags: Tags) -> str:
        parts = len(_parts(tags))
        return f"{parts} of {len(Part)} parts" if parts else ""

    def moved_back(self, match: CootieMatch, earlier: CootieMatch) -> tuple[MoveBack, ...]:
        return tuple(
            MoveBack(parts, Where.BOARD)
            for bug, was in zip(match.state.bugs, earlier.state.bugs, strict=True)
            if (
                parts := tuple(
                    PartTag(part, bug.style(part))
                    for part in Part
                    for _ in range(bug.has(part) - was.has(part))
                )
            )
        )

    def minutes(self, players: int, rules: str) -> int:
        return round(odds(players, rules).expected_rolls * SECONDS_A_ROLL / 60)


def _parts(tags: Tags) -> set[Part]:
    return {tag.part for tag in tags.values() if isinstance(tag, PartTag)}
