"""A game that no other file knows of needs only its line in each package's list."""

import pytest
from click.testing import CliRunner

from kidgames import record
from kidgames.core.tags import CommandTag
from kidgames.core.views import PickPlayers
from kidgames.games import GAMES
from kidgames_firmware import kit
from kidgames_firmware.cli import main
from kidgames_firmware.games import PRESENTATIONS
from kidgames_firmware.screen.contact_sheet import sections
from kidgames_firmware.web import pictures, snapshot
from tests.family import FEW_FRAMES
from tests.games import contract
from tests.picnic.looks import PicnicLooks
from tests.picnic.rules import FRUITS, Hungry, PicnicGame, PicnicReason
from tests.sim.sitting import Sitting


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "picnic", PicnicGame())
    monkeypatch.setitem(PRESENTATIONS, "picnic", PicnicLooks())


@pytest.mark.parametrize("check", contract.CHECKS)
def test_it_is_held_to_what_every_game_must_do(check):
    check(GAMES["picnic"])


def test_it_is_taught_and_played_through_a_power_cut_to_its_winner(a_table):
    table = a_table(FEW_FRAMES, taught=False)
    fruit = {name: table.piece(tag) for name, tag in FRUITS.items()}
    table.menu("teach tags", "fruit")
    for uid in fruit.values():
        table.tap(uid)
        table.press()
    table.press()
    table.start("picnic")
    while not table.match.over:
        table.roll()
        wanted = table.game.wanted
        table.wait(2)
        assert (type(table.view), table.said[-1]) == (Hungry, f"find-{wanted}")
        assert table.glass_is_right
        table.restart()
        table.tap(next(uid for name, uid in fruit.items() if name != wanted))
        assert table.view.reason is PicnicReason.OTHER_FRUIT
        table.turn(fruit[wanted])
    assert (table.game.winners, table.game.eaten) == ((1,), (2, 1))
    assert record.read(record.write(table.stored.match)).state == table.game
    board = snapshot.of(table.shown, {}, table.bench.config)["board"]
    assert [seat["score"] for seat in board["seats"]] == [2, 1]
    exported = CliRunner().invoke(main, ["tags", "export", "--state", str(table.bench.state)])
    assert f"{fruit['pear']},fruit,pear," in exported.output


def test_its_command_card_and_its_pieces_choose_it(table):
    table.tap(table.piece(FRUITS["pear"]))
    assert table.view.game == "picnic"
    table.tap(table.piece(CommandTag("picnic")))
    assert table.view == PickPlayers("picnic", 2)


def test_it_is_played_by_clicks_in_the_simulator(tmp_path):
    table = Sitting(tmp_path).start("picnic")
    while table.shown.in_game:
        table.press("roll")
        table.tap(f"fruit-{table.game.wanted}")
        table.settle()
    assert [seat["won"] for seat in table.sight["table"]["seats"]] == [True, False]
    table.close()


def test_it_is_in_the_printed_kit_and_on_the_contact_sheet_and_the_page_can_draw_it():
    printed = [piece.tag for sheet in kit.sheets() for piece in sheet.pieces]
    assert {*FRUITS.values(), CommandTag("picnic")} <= set(printed)
    assert [sample.caption for sample in sections()["Picnic"]] == list(FRUITS)
    assert 'aria-label="pear"' in pictures.drawn("tag_fruit_pear")
