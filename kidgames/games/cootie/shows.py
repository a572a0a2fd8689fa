"""What Cootie shows and says: while waiting, and after each move."""

from collections.abc import Collection
from dataclasses import replace

from kidgames.core.match import Match
from kidgames.core.scene import TUMBLING, Beat, Cue, Tune, cue, turn_cue, win_cue
from kidgames.core.tags import PartTag
from kidgames.core.views import Icon, View
from kidgames.games.cootie import views
from kidgames.games.cootie.rules import Cootie, Roll
from kidgames.games.cootie.views import RESULT_MS, TUMBLE_MS
from kidgames.pieces import Part


def prompt(match: Match[Cootie], taught: Collection[Part]) -> Beat:
    game = match.state
    if game.turn is None:
        winner = match.player(game.winners[0])
        won = views.BugWon(winner, game.bugs[winner.seat - 1])
        return Beat(won, win_cue([winner]), seats=game.winners)
    player, newest = match.player(game.turn), game.newest
    asks = bool(newest and not newest.tapped and newest.part in taught and not player.is_box)
    view: View
    if game.roll_off:
        view = views.RollOff(match.players, game.roll_off, game.turn)
    else:
        part = newest.part if newest else None
        view = views.Building(match.players, game.bugs, game.turn, part, asks)
    beat = Beat(view, seats=(game.turn,), die=game.last.face if game.last else None)
    if player.is_box:
        return replace(beat, cue=Cue() if newest else turn_cue(player), wanted=Icon.WAIT)
    beat = replace(beat, lamp=True, reminder=turn_cue(player, "press"))
    if newest and asks:
        ask = cue(f"tap-{newest.part}")
        return replace(beat, cue=ask, wanted=PartTag(newest.part), expects_tap=True)
    if newest:
        return replace(beat, cue=cue("roll-again"))
    return replace(beat, cue=turn_cue(player, *["roll-off"] * (game.moves == 0)))


def told(before: Match[Cootie], after: Match[Cootie]) -> tuple[Beat, ...]:
    roll = after.state.last
    if not roll:
        return ()
    if after.state.moves == before.state.moves:
        return (Beat(View(), cue(Tune.WORN)),)
    tumbling = views.Tumbling(after.player(roll.seat), roll.face)
    view, sound = (
        _rolled_off(before, after, roll) if before.state.roll_off else _rolled(after, roll)
    )
    seats = (roll.seat,)
    return (
        Beat(tumbling, cue(Tune.TUMBLE), TUMBLE_MS, seats, TUMBLING),
        Beat(view, cue(f"number-{roll.face}") + sound, RESULT_MS, seats, roll.face),
    )


def _rolled(after: Match[Cootie], roll: Roll) -> tuple[View, Cue]:
    game, player = after.state, after.player(roll.seat)
    if roll.miss and game.turn:
        missed = views.Missed(player, roll.part, roll.miss, after.player(game.turn))
        return missed, cue(Tune.MISSED, "box-misses" if player.is_box else roll.miss.value)
    earned = views.Earned(player, game.bugs[roll.seat - 1], roll.part, roll.earned)
    take = "take-two-legs" if roll.earned == 2 else f"take-{roll.part}"
    return earned, cue(Tune.EARNED, "box-earns" if player.is_box else take)


def _rolled_off(before: Match[Cootie], after: Match[Cootie], roll: Roll) -> tuple[View, Cue]:
    faces = {**dict(before.state.roll_off), roll.seat: roll.face}
    best: tuple[int, ...] = ()
    sound = cue(Tune.LANDED)
    if None not in faces.values():
        best = tuple(seat for seat, _ in after.state.roll_off) or (after.state.turn or 0,)
        sound += cue("tie" if len(best) > 1 else f"starts-{after.player(best[0]).shape}")
    return views.RolledOff(after.players, tuple(faces.items()), roll.seat, best), sound
