import gc
import logging
import time
from functools import partial

import pytest
from gpiozero import InputDevice

from kidgames.core.players import Player
from kidgames.core.scene import Glow
from kidgames.core.views import Fault
from kidgames.games.buggo.views import Searching, Turning
from kidgames.games.cootie.views import Tumbling
from kidgames.table.requests import SetVolume
from kidgames_firmware.drivers.display import Display
from kidgames_firmware.sim.panel import DARK
from kidgames_firmware.store import rows
from tests.family import FEW_FRAMES, HOLD_TO_STOP, NO_VOICE, ROLL, TAGGED_CARDS
from tests.screen.frames import lit, pages_of


def notes_played(table):
    heard = []
    buzzer = table.bench.config.pins.buzzer
    table.bench.header.watchers.append(
        lambda pin, duty, _: pin == buzzer and duty and heard.append(table.time.now)
    )
    return heard


@pytest.mark.parametrize("errno", [121, 5])
@pytest.mark.parametrize("when", ["at the start", "mid-frame"])
def test_without_its_screen_play_goes_on_by_light_and_sound(a_table, errno, when):
    table = a_table(plugged_in=False)
    panel = table.bench.panel
    panel.error, panel.error_after = errno, 0 if when == "at the start" else 1500
    table.plug_in()
    notes = notes_played(table)
    table.start("cootie").roll()
    assert (table.game.moves, table.lamp_is_lit, table.shown.faults) == (1, True, {Fault.SCREEN})
    assert notes
    panel.error = None
    panel.reset()
    table.wait(3)
    assert table.glass_is_right
    assert not table.shown.faults


@pytest.mark.parametrize("idle", [0, 130])
def test_a_panel_that_resets_without_a_word_is_redrawn(table, idle):
    table.start("cootie").wait(idle)
    table.bench.panel.reset()
    table.wait(30)
    assert table.glass_is_right


@pytest.mark.parametrize("fault", ["missing", "hangs"])
def test_a_dead_speaker_never_delays_the_game(a_table, fault):
    tables = [a_table(FEW_FRAMES + NO_VOICE), a_table(FEW_FRAMES)]
    setattr(tables[1].bench.speaker, fault, True)
    for table in tables:
        table.start("cootie").wait(10)
        table.earn()
    assert len({(table.time.now, table.game) for table in tables}) == 1


def test_the_wall_clock_may_jump_a_day_either_way(a_table, monkeypatch):
    table = a_table(FEW_FRAMES).start("cootie")
    today = time.time()
    for day in (1, -1):
        monkeypatch.setattr(time, "time", lambda day=day: today + day * 86_400)
        table.roll()
        assert table.shown.scene.glow is Glow.BRIGHT
    table.restart()
    assert table.game.moves == 2


def test_the_newest_game_is_resumed_whatever_its_date(a_table, monkeypatch):
    table = a_table(FEW_FRAMES).start("cootie")
    table.menu("new game")
    table.confirm()
    monkeypatch.setattr(rows, "now", lambda: "1970-01-01T00:00:00")
    table.start("buggo").restart()
    assert table.match.setup.game == "buggo"


def test_a_clean_stop_leaves_everything_dark_and_quiet(table):
    table.start("cootie").press()
    table.shut_down()
    pins = table.bench.config.pins
    assert table.glass == DARK
    assert not any(map(table.bench.header.level, (pins.lamp, pins.buzzer, *pins.die, *pins.seats)))


def test_a_move_is_acknowledged_at_once_and_shown_only_once_it_is_saved(a_table):
    table = a_table(TAGGED_CARDS).start("buggo")
    table.draw(5)
    table.wait(5)
    notes, began, before = notes_played(table), table.time.now, table.glass
    seen = []
    turning = [pages_of(Turning(Player(1), False), ms, heard=True) for ms in (400, 800)]

    def stall():
        table.bench.disk.before_commit = lambda: None
        table.time.run(5000)

    table.bench.disk.before_commit = stall
    tiles = [table.tile(2), table.tile(1), table.tile(1, 1)]
    for n, tile in enumerate(tiles):
        table.time.later(1000 * n, partial(table.bench.field.put, tile))
        table.time.later(1000 * n + 300, partial(table.bench.field.lift, tile))
    table.time.later(100, lambda: seen.append(table.glass != before))
    table.time.later(4500, lambda: seen.append((type(table.view), table.glass in turning)))
    table.wait(6)
    assert seen == [True, (Searching, True)]
    assert [(at - began) // 100 for at in notes if at < began + 5000] == [0, 10, 20]
    assert table.log[1:] == [f"flip {table.match.labels[tile]}" for tile in tiles]


def test_presses_during_a_stall_do_not_roll_past_the_result(table):
    table.start("cootie")
    table.bench.disk.before_commit = lambda: table.time.run(5000)
    for ms in range(0, 4900, 50):
        table.time.later(ms, partial(table.bench.push, ROLL, ms % 100 == 0))
    table.wait(5.2)
    assert (table.game.moves, bool(table.shown.show)) == (1, True)


def test_the_die_tumbles_at_once_and_lands_only_when_the_roll_is_saved(a_table):
    table = a_table().start("cootie")
    table.watch()
    waiting, seen = table.glass, []

    def stall():
        seen.append(table.said[-1])
        for ms in (40, 2000, 400):
            table.time.run(ms)
            seen.append(table.glass)
        seen.append(table.said[-1])

    table.bench.disk.before_commit = stall
    table.press()
    before, first, *rocking, after = seen
    assert (lit(waiting) ^ lit(first)).bit_count() > 120
    assert set(rocking) == {pages_of(Tumbling(Player(1)), ms) for ms in (800, 1200)}
    assert (before, table.said[-1]) == (after, f"number-{table.game.last.face}")


def test_a_hold_during_a_stall_is_still_a_hold(a_table):
    table = a_table(TAGGED_CARDS + HOLD_TO_STOP).start("buggo")
    table.draw(5)
    table.turn(table.tile(1))
    table.bench.disk.before_commit = lambda: table.time.run(5000)
    for ms, down in ((1000, True), (2500, False)):
        table.time.later(ms, partial(table.bench.push, ROLL, down))
    table.box.inbox.post(SetVolume(1))
    table.wait(11)
    assert table.log[-1] == "stop"


def pings(table, seconds):
    table.bench.notices.clear()
    table.wait(seconds)
    return sum(notice == "WATCHDOG=1" for _, notice in table.bench.notices)


@pytest.fixture
def watched(a_table):
    table = a_table(plugged_in=False)
    table.bench.ping_every_ms = 5000
    table.plug_in()
    return table


def test_systemd_hears_ready_once_and_then_pings(watched):
    assert [notice for _, notice in watched.bench.notices] == ["READY=1", "WATCHDOG=1"]
    assert pings(watched, 30) == 6


def test_pings_stop_when_a_driver_hangs(watched):
    def hang(_length):
        watched.bench.panel.carry = lambda _length: None
        watched.time.run(20_000)
        counted.append(pings(watched, 60))

    counted, watched.bench.panel.carry = [], hang
    watched.press()
    assert counted == [0]


def test_pings_stop_when_the_daemons_own_loop_hangs(watched):
    def hang(*_):
        watched.box.daemon.watchers.pop()
        counted.append(pings(watched, 60))

    counted = []
    watched.box.daemon.watchers.append(hang)
    watched.press()
    assert counted == [0]


def test_a_driver_that_dies_is_restarted_and_one_that_keeps_dying_stops_the_pings(
    watched, monkeypatch, caplog
):
    with monkeypatch.context() as broken:
        broken.setattr(Display, "_draw", lambda *_: 1 / 0)
        watched.press()
        watched.wait(5)
        assert pings(watched, 60) == 0
    watched.wait(2)
    assert watched.glass_is_right
    assert pings(watched, 10) == 2
    assert 0 < len(caplog.records) < 10
    caplog.clear()


@pytest.mark.parametrize("flickers", [False, True])
def test_a_night_of_faults_takes_a_few_log_lines_and_no_memory(a_table, caplog, flickers):
    """Half an hour stands for the night: the counts would already be in the thousands."""
    caplog.set_level(logging.INFO)
    table = a_table(FEW_FRAMES).start("cootie")
    bench = table.bench
    bench.disk.fault, bench.panel.error, bench.speaker.missing = "FULL", 121, True
    table.roll()

    def minutes(count):
        for _ in range(count * 10):
            bench.cable.plugged = flickers and not bench.cable.plugged
            table.wait(6)
        gc.collect()
        return len(gc.get_objects())

    before, steps = minutes(12), table.time.steps
    assert minutes(18) - before < 200
    assert (table.time.steps - steps) / (18 * 60) < 10
    assert 3 <= len(caplog.records) <= 12
    assert bench.cable.open_ports <= 1


def test_a_buzzer_that_recovers_does_not_clear_the_lamps_fault(a_table, caplog):
    table = a_table(FEW_FRAMES, plugged_in=False)
    pins, header = table.bench.config.pins, table.bench.header
    lamp, buzzer = (InputDevice(pin, pin_factory=header) for pin in (pins.lamp, pins.buzzer))
    table.plug_in()
    table.start("cootie").roll()
    assert [message.split(":")[0] for message in sorted(caplog.messages)] == ["buzzer", "lights"]
    buzzer.close()
    table.roll()
    assert table.shown.faults == {Fault.LIGHTS}
    assert "GPIO22" in table.box.troubles.now[Fault.LIGHTS]
    assert "buzzer" not in table.box.troubles.now[Fault.LIGHTS]
    lamp.close()
    table.wait(6)
    assert not table.shown.faults
