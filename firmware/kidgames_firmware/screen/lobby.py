"""Before and between games: the three questions, and tidying up."""

from kidgames.core.players import Player
from kidgames.core.views import PickGame, PickLength, PickPlayers, Tidy
from kidgames_firmware.locales import words
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.canvas import BODY, Area, Canvas
from kidgames_firmware.screen.figures import outline
from kidgames_firmware.screen.game_screens import screens_of
from kidgames_firmware.screen.header import header, press
from kidgames_firmware.screen.players import portrait
from kidgames_firmware.screen.sprite import Sprite, row, stack
from kidgames_firmware.screen.text import SMALL, line


def paint_pick_game(view: PickGame, canvas: Canvas) -> None:
    header(canvas, words(f"game-{view.game}"), prompt=_step_or_pick(canvas))
    games = view.games if view.game in view.games else (view.game,)
    first = games.index(view.game) // 2 * 2
    shown = games[first : first + 2]
    for game, area in zip(shown, BODY.across(len(shown)), strict=True):
        chosen = game == view.game
        if chosen:
            canvas.centre(outline(64, 48, 7), area)
        canvas.centre(screens_of(game).poster(canvas.clock.beat() if chosen else 0), area)


def paint_pick_players(view: PickPlayers, canvas: Canvas) -> None:
    alone = view.players == 1
    header(
        canvas,
        words("one-and-the-box") if alone else words("players", count=view.players),
        prompt=_step_or_pick(canvas),
    )
    size = 41 if view.players < 3 else 29
    seats = [portrait(Player(seat), size) for seat in range(1, view.players + 1)]
    if alone:
        seats.append(art("shapes/robot-large"))
    hopping = len(seats) - 1 if canvas.clock.beat() else None
    for at, (seat, area) in enumerate(zip(seats, BODY.across(len(seats)), strict=True)):
        canvas.centre(seat, area._replace(y=area.y + (-2 if at == hopping else 0)))


def paint_pick_length(view: PickLength, canvas: Canvas) -> None:
    header(canvas, words("short-game" if view.short else "full-game"), prompt=_step_or_pick(canvas))
    canvas.centre(screens_of(view.game).emblem(), Area(0, 34))
    for length, area in zip(("long", "short"), Area(38, 90).down(2), strict=True):
        chosen = (length == "short") == view.short
        caterpillar = art(f"signs/{length}-{canvas.clock.beat() if chosen else 0}")
        if chosen:
            canvas.put(outline(caterpillar.width + 10, 24, 6), area.x, area.y)
        canvas.put(caterpillar, area.x + 5, area.y + 2)


def paint_tidy(view: Tidy, canvas: Canvas) -> None:
    header(canvas, words("tidy-up"), prompt=press(canvas))
    canvas.centre(screens_of(view.game).tidy(canvas.clock.beat()), BODY)


def _step_or_pick(canvas: Canvas) -> Sprite:
    return row(
        (
            stack((line("MENU", SMALL), row((art("signs/menu-key"), art("signs/pointer")))), 0),
            press(canvas),
        ),
        4,
    )
