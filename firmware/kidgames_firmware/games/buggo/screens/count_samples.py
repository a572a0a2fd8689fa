"""Examples of the screens of a count, and of the questions about a tile entered by picture."""

from collections.abc import Iterator
from dataclasses import replace

from kidgames.core.counts import BeforeAndAfter, Owner, PileChange, Tally, TappingPile
from kidgames.core.messages import message
from kidgames.core.views import Confirm
from kidgames.games.buggo.pieces import Face, TileTag
from kidgames.games.buggo.piles import SPIDER_MARK
from kidgames.games.buggo.views import PILE
from kidgames_firmware.screen.sample import Sample, sample, seated

_TALLIES = (
    (Tally(12, 1), Tally(13, 2)),
    (Tally(4, 1), Tally(3, 0)),
    (Tally(0, 0), Tally(0, 0)),
    (Tally(7, 1), Tally(7, 1)),
)


def for_players(players: int) -> Iterator[Sample]:
    changes = (
        PileChange(owner, *tallies)
        for owner, tallies in zip(_owners(players), _TALLIES, strict=False)
    )
    consequence = message("count-paid") if players == 3 else None
    yield sample(
        "Count: before and after", BeforeAndAfter(tuple(changes), SPIDER_MARK, consequence)
    )


def for_anyone() -> Iterator[Sample]:
    heart = _owners(2)[1]
    tiles = tuple(TileTag(Face(face)) for face in ("1", "1", "3", "spider", "2"))
    tapping = TappingPile(heart, tiles)
    yield sample("Count: begin", replace(tapping, pieces=()))
    yield sample("Count: tapping", tapping)
    yield sample("Count: tapped twice", replace(tapping, note=message("count-already")))
    shared = PileChange(Owner(1, message("shared-pile"), PILE), *_TALLIES[1])
    yield sample("Count: a team's pile", BeforeAndAfter((shared,), SPIDER_MARK, None))
    same = Confirm(message("doubt-same-tile"), tiles[0], message("doubt-as-entered"))
    yield sample("The same tile?", same)
    note = message("doubt-or-pile", player=heart.picture)
    yield sample("Face down?", Confirm(message("doubt-face-down"), tiles[0], note))


def _owners(players: int) -> list[Owner]:
    return [Owner(each.seat, message("player", player=each), each) for each in seated(players)]
