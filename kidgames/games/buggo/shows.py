"""What Buggo shows and says: while waiting, and after each move."""

from dataclasses import replace

from kidgames.core.game import Hold
from kidgames.core.match import Match
from kidgames.core.scene import Beat, Cue, Tune, cue, turn_cue, win_cue
from kidgames.core.tags import Tags, TileTag
from kidgames.core.views import Icon, View
from kidgames.games.buggo import views
from kidgames.games.buggo.rules import Buggo
from kidgames.games.buggo.state import Ending, How
from kidgames.games.buggo.tiles import Pile
from kidgames.games.buggo.views import CARD_MS, ENDING_MS
from kidgames.pieces import Face

_HINT_MS = 1800
_MOST_BUGS = 5
_TUNES = {
    How.EXACT: Tune.KEEP,
    How.STOPPED: Tune.KEEP,
    How.CAUGHT: Tune.CAUGHT,
    How.SPIDER: Tune.SPIDER,
}


def uses_tagged_cards(match: Match[Buggo]) -> bool:
    return match.setup.extras.get("cards") == ("tagged",)


def prompt(match: Match[Buggo], tags: Tags) -> Beat:
    game = match.state
    holdings = tuple(views.Holding(player, *game.score(player.seat)) for player in match.players)
    if game.turn is None:
        won = views.TilesWon(holdings, game.winners)
        return Beat(won, win_cue([match.player(seat) for seat in game.winners]), seats=game.winners)
    player, view = match.player(game.turn), View()
    if game.owes:
        turned = _pictured(match, tags, game.ending.tiles if game.ending else ())
        view = views.Owing(holdings, game.turn, turned)
        wanted, ask, sound = Icon.TAP_OWN_TILE, "give-back", cue("give-back")
    elif game.card:
        turned = _pictured(match, tags, game.tiles.face_up)
        view = views.Searching(holdings, game.turn, game.card, turned)
        wanted, ask = Icon.TAP_TILE, "turn-or-hold" if turned else "turn-a-tile"
        sound = cue(f"more-{game.card.bugs - game.found}" if turned else ask)
    else:
        tagged = uses_tagged_cards(match)
        last = _ended(match, tags, game.ending) if game.ending else None
        view = views.Drawing(holdings, game.turn, tagged, last)
        wanted, ask = (Icon.TAP_CARD, "tap-a-card") if tagged else (Icon.PRESS, "press")
        sound = turn_cue(player, *[ask] * (game.draws < match.setup.players))
    beat = Beat(view, sound, seats=(game.turn,), die=game.card.bugs or None if game.card else None)
    pressing = wanted is Icon.PRESS
    return replace(
        beat, wanted=wanted, reminder=turn_cue(player, ask), lamp=pressing, expects_tap=not pressing
    )


def stopping(match: Match[Buggo], seat: int) -> Hold:
    turned = tuple(TileTag(tile.face) for tile in match.state.tiles.face_up)
    view = views.Stopping(match.player(seat), turned, held=True)
    hint = Beat(replace(view, held=False), cue("hold-to-keep"), _HINT_MS, (seat,), lamp=True)
    return Hold(("stop",), Beat(view, seats=(seat,), lamp=True), hint)


def told(before: Match[Buggo], after: Match[Buggo], tags: Tags) -> tuple[Beat, ...]:
    was, game = before.state, after.state
    seat = was.turn or 0
    if game.card and not was.card:
        drawn = views.CardDrawn(after.player(seat), game.card)
        sound = cue(Tune.CARD, f"find-{game.card}")
        return (Beat(drawn, sound, CARD_MS, (seat,), game.card.bugs or None),)
    if (ending := game.ending) and ending is not was.ending:
        counted = _counting(was, ending.tiles) if ending.how in (How.EXACT, How.TOO_MANY) else Cue()
        sound = counted + cue(_TUNES.get(ending.how, Tune.TURN_BACK), f"ending-{ending.how}")
        return (Beat(_ended(after, tags, ending, was.card), sound, ENDING_MS, (seat,)),)
    if game.found > was.found:
        return (Beat(View(), _counting(was, game.tiles.face_up)),)
    return ()


def _counting(was: Buggo, turned: Pile) -> Cue:
    """The newest tile's bugs, counted on from those already found."""
    numbers = range(was.found + 1, was.found + turned[-1].face.bugs + 1)
    notes = (Tune(f"count-{number}") for number in numbers if number <= _MOST_BUGS)
    return cue(*notes, *(f"number-{number}" for number in numbers))


def _ended(
    match: Match[Buggo], tags: Tags, ending: Ending, card: Face | None = None
) -> views.TurnEnded:
    tiles = _pictured(match, tags, ending.tiles)
    return views.TurnEnded(match.player(ending.seat), ending.how, tiles, card)


def _pictured(match: Match[Buggo], tags: Tags, tiles: Pile) -> tuple[TileTag, ...]:
    species = {
        label: tag.species
        for uid, label in match.labels.items()
        if isinstance(tag := tags.get(uid), TileTag)
    }
    return tuple(TileTag(tile.face, species.get(tile.label or "")) for tile in tiles)
