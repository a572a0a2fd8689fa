"""Before and between games: the three questions, the bug book, and tidying up."""

from kidgames.core.views import BugBook, PickGame, PickLength, PickPlayers, Player, Tidy
from kidgames.pieces import Species
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.canvas import BODY, Area, Canvas, paint
from kidgames_firmware.screen.figures import dots, outline
from kidgames_firmware.screen.games import art_of
from kidgames_firmware.screen.header import header, press
from kidgames_firmware.screen.pieces import large_bug
from kidgames_firmware.screen.players import portrait
from kidgames_firmware.screen.sprite import Sprite, row, stack
from kidgames_firmware.screen.text import PLAIN, SMALL, fitted, line

FACTS = {
    Species.STINK_BUG: "Bother it, and it squirts a bad smell!",
    Species.WOODBORING_BEETLE: "Its babies munch tunnels inside trees.",
    Species.TREEHOPPER: "It hides by looking like a thorn.",
    Species.BURYING_BEETLE: "Some of its babies like spinach.",
    Species.LEAFHOPPER: "Ants come to sip its sweet honeydew.",
    Species.SPITTLEBUG: "It leaps like a frog. Babies hide in foam.",
    Species.LONGHORNED_BEETLE: "Its feelers are longer than its body!",
}


@paint.register
def _pick_game(view: PickGame, canvas: Canvas) -> None:
    header(canvas, view.game.title(), prompt=_step_or_pick(canvas))
    games = view.games if view.game in view.games else (view.game,)
    first = games.index(view.game) // 2 * 2
    shown = games[first : first + 2]
    for game, area in zip(shown, BODY.across(len(shown)), strict=True):
        chosen = game == view.game
        if chosen:
            canvas.centre(outline(64, 48, 7), area)
        canvas.centre(art_of(game).poster(canvas.clock.beat() if chosen else 0), area)


@paint.register
def _pick_players(view: PickPlayers, canvas: Canvas) -> None:
    alone = view.players == 1
    header(
        canvas, "1 + the box" if alone else f"{view.players} players", prompt=_step_or_pick(canvas)
    )
    size = 41 if view.players < 3 else 29
    seats = [portrait(Player(seat), size) for seat in range(1, view.players + 1)]
    if alone:
        seats.append(art("shapes/robot-large"))
    hopping = len(seats) - 1 if canvas.clock.beat() else None
    for at, (seat, area) in enumerate(zip(seats, BODY.across(len(seats)), strict=True)):
        canvas.centre(seat, area._replace(y=area.y + (-2 if at == hopping else 0)))


@paint.register
def _pick_length(view: PickLength, canvas: Canvas) -> None:
    header(canvas, "Short game" if view.short else "Full game", prompt=_step_or_pick(canvas))
    canvas.centre(art_of(view.game).emblem(), Area(0, 34))
    for length, area in zip(("long", "short"), Area(38, 90).down(2), strict=True):
        chosen = (length == "short") == view.short
        caterpillar = art(f"signs/{length}-{canvas.clock.beat() if chosen else 0}")
        if chosen:
            canvas.put(outline(caterpillar.width + 10, 24, 6), area.x, area.y)
        canvas.put(caterpillar, area.x + 5, area.y + 2)


@paint.register
def _bug_book(view: BugBook, canvas: Canvas) -> None:
    header(canvas, view.species.capitalize())
    canvas.put(large_bug(view.species), 0, 21 - 2 * canvas.clock.beat())
    canvas.put(dots(1, 44), 48, 18)
    fact = fitted(FACTS[view.species], 75, 48, (PLAIN,))
    canvas.centre(fact, Area(53, fact.width))


@paint.register
def _tidy(view: Tidy, canvas: Canvas) -> None:
    header(canvas, "Tidy up!", prompt=press(canvas))
    canvas.centre(art_of(view.game).tidy(canvas.clock.beat()), BODY)


def _step_or_pick(canvas: Canvas) -> Sprite:
    return row(
        (
            stack((line("MENU", SMALL), row((art("signs/menu-key"), art("signs/pointer")))), 0),
            press(canvas),
        ),
        4,
    )
