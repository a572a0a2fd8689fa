"""One line of help for whoever can read, following what the screen shows."""

from kidgames.core import views
from kidgames.core.scene import Glow
from kidgames.core.views import Player, View
from kidgames.games.buggo import views as buggo
from kidgames.games.buggo.state import How
from kidgames.games.cootie import views as cootie
from kidgames.games.cootie.bug import Miss
from kidgames.pieces import Face, Part
from kidgames.table.state import Table

OFF = "The box is off. Plug it in to carry on."
RESTARTING = "No power! The box will pick up from its last saved move."
BLANK = "These tags are blank. Hold MENU, then pick teach tags and kit tiles."
GROUP_DONE = "That is all of those. Press ROLL to go on."

_MISSES = {
    Miss.BODY_FIRST: "The body comes first, and that takes a 1.",
    Miss.HEAD_FIRST: "The head comes next, and that takes a 2.",
    Miss.HAVE_IT: "That part is already there.",
}
_ENDINGS = {
    How.EXACT: "Just right! {} keeps the tiles.",
    How.STOPPED: "{} stops there and keeps the tiles.",
    How.CAUGHT: "{} caught a spider! The fourth one ends the game.",
    How.TOO_MANY: "Too many bugs. Remember where they are!",
    How.SPIDER: "The spider! Remember where it hides.",
    How.NO_SPIDER: "No spider there. Remember what is!",
    How.GAVE_BACK: "{} gives a tile back. Watch where it goes.",
    How.SKIPPED: "{} skips this turn.",
}


def hint(table: Table) -> str:
    if table.scene.glow is Glow.DARK:
        return "The box is asleep. Press ROLL to wake it."
    view = table.scene.beat.view
    in_play = _cootie(view) or _buggo(view)
    if isinstance(view, cootie.BugWon | buggo.TilesWon) and not table.busy:
        return f"{in_play} Press ROLL to play again."
    return in_play or _lobby(view) or _grown_ups(view) or "Follow the box's screen."


def _lobby(view: View) -> str | None:
    match view:
        case views.PickGame(games, game):
            others = " or ".join(other.title() for other in games if other != game)
            return f"Press ROLL to play {game.title()}, or MENU for {others}."
        case views.PickPlayers(_, players):
            who = "You against the box" if players == 1 else f"{players} players"
            return f"{who}? ROLL says yes. MENU changes it."
        case views.PickLength(_, short):
            return f"A {'short' if short else 'full'} game? ROLL starts it. MENU changes it."
        case views.BugBook(species):
            return f"The {species}! MENU turns the page, and ROLL closes the bug book."
        case views.Tidy():
            return "Press ROLL for a rematch, or click the New game card."
        case views.Refusal(reason):
            return f"Oops: {reason}. Nothing has changed."
    return None


def _cootie(view: View) -> str | None:
    match view:
        case cootie.RollOff() | cootie.Building() if view.players[view.turn - 1].is_box:
            return "The box rolls for itself."
        case cootie.RollOff(players, _, turn):
            return f"{players[turn - 1].called}, press ROLL. The highest roll starts."
        case cootie.RolledOff(players, _, _, (best,)):
            return f"{_name(players[best - 1])} starts!"
        case cootie.RolledOff(best=best):
            return "A tie, so roll again." if best else "Can anyone beat that?"
        case cootie.Tumbling():
            return "Rolling…"
        case cootie.Earned(player, bug, part, count):
            then = "the bug is whole" if bug.complete else "another roll"
            return f"{_name(player)} gets {_part(part, count)}, and {then}!"
        case cootie.Missed(why=why):
            return _MISSES[why]
        case cootie.Building(players, _, turn, Part() as newest, True):
            return f"{players[turn - 1].called}, click your new {newest}, or just press ROLL again."
        case cootie.Building(players, _, turn):
            return f"{players[turn - 1].called}, press ROLL. The first whole bug wins."
        case cootie.BugWon(player):
            return f"{_name(player)} wins!"
    return None


def _buggo(view: View) -> str | None:
    match view:
        case buggo.Drawing(holdings, turn, tagged):
            how = "click the deck" if tagged else "press ROLL"
            return f"{holdings[turn - 1].player.called}, {how} to draw a card."
        case buggo.CardDrawn(player, card):
            return _search(player, card, 0)
        case buggo.Searching(holdings, turn, card, turned):
            return _search(holdings[turn - 1].player, card, sum(t.face.bugs for t in turned))
        case buggo.Stopping():
            return "Hold ROLL down until the ring fills, to stop and keep the tiles."
        case buggo.TurnEnded(player, how):
            return _ENDINGS[how].format(player.called)
        case buggo.Owing(holdings, turn):
            return f"{holdings[turn - 1].player.called}, click a tile in your pile to give it back."
        case buggo.TilesWon(holdings, winners):
            names = " and ".join(holdings[seat - 1].player.called for seat in winners)
            return f"{names} win{'s' * (len(winners) == 1)}!"
    return None


def _grown_ups(view: View) -> str | None:
    match view:
        case views.Choice(label=label):
            return f"ROLL picks “{label}”. MENU steps to the next."
        case views.Confirm(question):
            return f"{question} MENU says yes, and ROLL says no."
        case views.Undone(more=more):
            return f"Undone. ROLL plays on{', and MENU undoes more' * more}."
        case views.Teaching(title, picture) if isinstance(picture, Player | views.Icon):
            return f"Click the tiles ({title}), then press ROLL."
        case views.Teaching(title):
            return f"Click every {title} in order, then press ROLL. MENU takes one back."
        case views.Pairing():
            return "A phone would scan this code. Here, the link under the box does that."
        case views.Notice(title, _, lines):
            return f"{title}: {' · '.join(lines)}" if lines else title
        case views.Trouble(fault):
            return f"The box reports a fault ({fault}). Faults, at the top, has the remedy."
    return None


def _search(player: Player, card: Face, found: int) -> str:
    if card is Face.SPIDER:
        return f"{player.called}, find a spider! You may click just one tile."
    if found:
        return f"{found} of {card.bugs}. Click another tile, or hold ROLL to stop and keep them."
    return f"{player.called}, click tiles to find exactly {card.bugs} bug{'s' * (card.bugs > 1)}."


def _name(player: Player) -> str:
    return "The box" if player.is_box else player.called


def _part(part: Part, count: int) -> str:
    if part is Part.LEG:
        return "a leg" if count == 1 else f"{count} legs"
    return f"the {part}"
