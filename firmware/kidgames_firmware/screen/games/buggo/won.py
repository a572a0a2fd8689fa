"""The end: the winners, crowned, with bugs dancing beside the final piles."""

from kidgames.games.buggo.views import TilesWon
from kidgames.pieces import Species
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.canvas import Area, Canvas, paint
from kidgames_firmware.screen.games.buggo.piles import PLAY, piles
from kidgames_firmware.screen.header import header
from kidgames_firmware.screen.party import DANCE_MS, confetti, rematch
from kidgames_firmware.screen.pieces import small_bug
from kidgames_firmware.screen.players import crowned


@paint.register
def _tiles_won(view: TilesWon, canvas: Canvas) -> None:
    winners = [view.holdings[seat - 1].player for seat in view.winners]
    words = ("Finished", "{name} wins!", "A shared win!")[min(len(winners), 2)]
    header(canvas, words, winners[0] if winners else None, rematch(canvas))
    piles(canvas, view.holdings, None)
    step = canvas.clock.beat(2, DANCE_MS)
    size = {1: 29, 2: 29, 3: 19}.get(len(winners), 15)
    for at, (winner, area) in enumerate(zip(winners, PLAY.across(len(winners)), strict=True)):
        hop = 2 if (at + step) % 2 else -2
        canvas.centre(crowned(winner, size), area._replace(y=area.y + hop * (len(winners) > 1)))
    if len(winners) == 1:
        canvas.centre(small_bug(None), Area(0, 21, 43 - 6 * step, 20))
        canvas.centre(small_bug(Species.SPITTLEBUG), Area(53, 21, 37 + 6 * step, 20))
        confetti(canvas, ((3, 18), (13, 26), (55, 25), (65, 18)))
    elif not winners:
        canvas.centre(art("icons/finish"), PLAY)
