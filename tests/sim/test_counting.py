from kidgames.core.messages import message
from kidgames.core.players import Player
from tests.family import TAGGED_CARDS
from tests.sim.test_mishaps import answer


def test_the_hints_lead_through_a_count_and_the_tiles_move_when_it_is_confirmed(sit):
    table = sit(TAGGED_CARDS).start("buggo")
    tile = table.hidden(2)[0]
    table.pick(message("repair-piles"), message("player", player=Player(2)))
    assert table.sight["hint"].startswith("Click every tile in Heart's pile, then press ROLL")
    table.tap(tile)
    answer(table, "roll")
    assert table.sight["hint"].startswith("Is every pile right? MENU says yes")
    assert table.pile(2) == []
    answer(table, "menu")
    assert table.pile(2) == [tile]
