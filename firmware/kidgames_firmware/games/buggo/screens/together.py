"""How a team's game ends: every spider in a jar, or one asleep in its web."""

from kidgames.games.buggo.views import AllCaught, WebFinished
from kidgames_firmware.games.buggo.screens.pieces import art
from kidgames_firmware.games.buggo.screens.piles import jars
from kidgames_firmware.games.buggo.screens.web import web
from kidgames_firmware.locales import words
from kidgames_firmware.screen.canvas import Area, Canvas
from kidgames_firmware.screen.header import header
from kidgames_firmware.screen.party import DANCE_MS, confetti, rematch
from kidgames_firmware.screen.sprite import row
from kidgames_firmware.screen.team import huddle, under_one_crown


def paint_all_caught(view: AllCaught, canvas: Canvas) -> None:
    header(canvas, words("we-did-it"), prompt=row((jars(view.hunt), rematch(canvas)), 3))
    players = view.team.players
    hop = canvas.clock.beat(2, DANCE_MS)
    team = under_one_crown(players, 29 if len(players) <= 2 else 15)
    canvas.centre(team, Area(8, 68, 17 - hop, 47))
    canvas.centre(art("spider/jar"), Area(86, 40))
    confetti(canvas, ((1, 18), (0, 52), (72, 18), (77, 54)))


def paint_web_finished(view: WebFinished, canvas: Canvas) -> None:
    """Nobody is sad, and nothing is crossed out."""
    header(canvas, words("web-finished"), prompt=rematch(canvas))
    canvas.centre(web(view.team.strands, view.team.of), Area(0, 47))
    canvas.put(art("signs/asleep"), 45, 20 - 2 * canvas.clock.beat(2, DANCE_MS))
    players = view.team.players
    canvas.centre(huddle(players, 29 if len(players) <= 2 else 19), Area(62, 66))
