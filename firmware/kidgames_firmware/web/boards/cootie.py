"""Cootie's scoreboard: each bug, what it still needs, and the last roll."""

from dataclasses import replace

from kidgames.core.match import Match
from kidgames.core.views import Player
from kidgames.games.cootie.bug import Miss
from kidgames.games.cootie.rules import Cootie, Roll
from kidgames.games.cootie.views import Tumbling
from kidgames.pieces import Part
from kidgames.table.state import Table
from kidgames_firmware.web import pictures
from kidgames_firmware.web.boards.board import Board, Seat, Thing, called, plain

_MISSES = {
    Miss.BODY_FIRST: "the body comes first",
    Miss.HEAD_FIRST: "the head comes first",
    Miss.HAVE_IT: "no more needed",
}
_ONE = {Part.ANTENNAE: "an antenna", Part.EYES: "an eye"}


def board(match: Match[Cootie], table: Table) -> Board:
    if isinstance(table.scene.beat.view, Tumbling):
        # The page must not tell the face before the box does.
        tumbling = Thing(pictures.die(5), look="die tumbling")
        return replace(_at_rest(match.back()), says="Rolling\u2026", stage=(tumbling,))
    return _at_rest(match)


def _at_rest(match: Match[Cootie]) -> Board:
    base, last = plain(match), match.state.last
    seats = tuple(_seat(match.state, *each) for each in zip(base.seats, match.players, strict=True))
    return replace(base, says=_says(match), seats=seats, stage=_stage(match, last) if last else ())


def _seat(game: Cootie, seat: Seat, player: Player) -> Seat:
    bug = game.bugs[player.seat - 1]
    has = f"{sum(bug.parts)} of {sum(bug.goal)} parts"
    seat = replace(seat, figure=Thing(pictures.bug(bug, player), f"A bug with {has}"))
    if face := dict(game.roll_off).get(player.seat):
        return replace(seat, caption="Rolled", things=(Thing(pictures.die(face), str(face)),))
    needs = tuple(
        Thing(pictures.part(part, player), _counted(part, count), "need", count)
        for part in Part
        if (count := bug.needs(part))
    )
    return replace(seat, caption="Still needs" if needs else "All done!", things=needs)


def _counted(part: Part, count: int) -> str:
    return f"{count} {'legs' if part is Part.LEG else part}" if count > 1 else part.value


def _stage(match: Match[Cootie], roll: Roll) -> tuple[Thing, ...]:
    die = Thing(pictures.die(roll.face), look="die")
    if not roll.earned and not roll.miss:
        return (die,)
    part = pictures.part(roll.part, match.player(roll.seat))
    return die, Thing(part, look="missed" if roll.miss else "earned")


def _says(match: Match[Cootie]) -> str:
    game, roll = match.state, match.state.last
    if match.over:
        return "The bug is complete." if game.winners else "Nobody finished a bug this time."
    if game.roll_off:
        return "Everyone rolls. The highest starts."
    if roll and roll.miss:
        return f"{called(match.player(roll.seat))} rolled {roll.face}: {_MISSES[roll.miss]}."
    if roll and roll.earned:
        return f"{_earned(game, roll).capitalize()}! Roll again."
    return "Press the big button to roll."


def _earned(game: Cootie, roll: Roll) -> str:
    if roll.earned > 1:
        return _counted(roll.part, roll.earned)
    if roll.part not in _ONE:
        return f"a {roll.part}"
    singly = game.house.start.needs(roll.part) > 1
    return _ONE[roll.part] if singly else roll.part.value
