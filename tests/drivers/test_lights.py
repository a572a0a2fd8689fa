import random

import pytest

from kidgames.core.scene import TUMBLING, Beat, Glow, Scene
from kidgames.core.views import Fault, View
from kidgames.games.cootie.views import RESULT_MS, TUMBLE_MS
from kidgames_firmware.config.settings import PinSettings
from kidgames_firmware.drivers.lights import RETRY_MS, Lights
from tests.sound.rig import Rig

PINS = PinSettings()
EVERY_PIN = (PINS.lamp, *PINS.seats, *PINS.die)


class Panel(Rig):
    def __init__(self, pins=PINS):
        super().__init__()
        self.lights = self.run(Lights(pins, self.factory, self.report))

    def show(self, lamp=False, seats=(), die=None, **scene):
        beat = Beat(View(), seats=seats, die=die, lamp=lamp)
        self.lights.show(Scene(beat, **{"since": self.now, **scene}))
        self.wait()

    @property
    def lamp(self):
        return bool(self.level(PINS.lamp))

    @property
    def seats(self):
        return tuple(seat for seat, pin in enumerate(PINS.seats, 1) if self.level(pin))

    @property
    def pips(self):
        return sum(leds * self.level(pin) for leds, pin in zip((1, 2, 2, 2), PINS.die, strict=True))

    @property
    def dark(self):
        return not any(map(self.level, EVERY_PIN))


@pytest.fixture
def panel():
    return Panel()


def test_the_lights_follow_the_scene_and_then_rest(panel):
    panel.show(lamp=True, seats=(1, 3), die=4)
    assert (panel.lamp, panel.seats, panel.pips, panel.due) == (True, (1, 3), 4, None)


@pytest.mark.parametrize(
    ("face", "lit"),
    [(1, "1000"), (2, "0100"), (3, "1100"), (4, "0110"), (5, "1110"), (6, "0111")],
)
def test_the_die_has_the_faces_of_a_real_one(panel, face, lit):
    panel.show(die=face)
    assert "".join(str(int(panel.level(pin))) for pin in PINS.die) == lit


def test_the_die_tumbles_and_lands_on_time_in_the_fastest_game(panel):
    for face in random.Random(1).choices(range(1, 7), k=60):
        panel.show(die=TUMBLING)
        seen = set()
        for _ in range(TUMBLE_MS // 50):
            seen.add(panel.pips)
            panel.wait(50)
        panel.show(die=face)
        assert len(seen - {0}) == 3
        assert panel.pips == face
        panel.wait(RESULT_MS)


def test_a_reminder_winks_slowly_then_stays_lit(panel):
    panel.wait(20_000)
    panel.show(lamp=True, seats=(2,), die=3, reminded_at=panel.now)
    seen = []
    for _ in range(10):
        seen.append((panel.lamp, panel.seats, panel.pips))
        panel.wait(500)
    assert seen == [(False, (), 3), (True, (2,), 3)] * 4 + [(True, (2,), 3)] * 2
    assert panel.due is None


def test_a_move_ends_the_wink(panel):
    panel.show(seats=(2,), reminded_at=0)
    panel.wait(100)
    panel.show(seats=(2,), reminded_at=0)
    assert (panel.seats, panel.due) == ((2,), None)


def test_a_sleeping_box_is_dark_and_still(panel):
    panel.show(lamp=True, seats=(1,), die=6)
    panel.show(lamp=True, seats=(1,), die=TUMBLING, glow=Glow.DARK)
    assert panel.dark
    assert panel.due is None


def test_closing_leaves_it_dark_for_good(panel):
    panel.show(lamp=True, seats=(1, 2), die=5)
    panel.lights.close()
    panel.show(lamp=True, seats=(1, 2), die=5)
    assert panel.dark


def test_parts_that_are_not_there_touch_no_pin():
    panel = Panel(PinSettings(lamp=None, die=(), seats=()))
    panel.show(lamp=True, seats=(1,), die=6)
    assert panel.changes == {}


@pytest.mark.parametrize("seed", range(5))
def test_mashing_never_flashes_fast_or_lies_and_the_last_scene_is_reached(panel, seed):
    chance = random.Random(seed)
    for _ in range(300):
        die, heard = chance.choice([None, *range(7)]), chance.random() < 0.3
        reminded_at = chance.choice([None, None, panel.now])
        panel.show(True, (chance.randint(1, 4),), die, heard=heard, reminded_at=reminded_at)
        assert not (heard and panel.lamp)
        assert die == TUMBLING or panel.pips in (0, die)
        panel.wait(chance.choice([1, 20, 60, 170]))
    panel.show(lamp=True, seats=(1, 2, 3, 4), die=5)
    panel.wait(1001)
    assert (panel.lamp, panel.seats, panel.pips) == (True, (1, 2, 3, 4), 5)
    panel.lights.close()
    for pin in EVERY_PIN:
        times = [time for time, _, _ in panel.changes[pin]]
        assert min(last - first for first, last in zip(times, times[6:], strict=False)) > 1000


@pytest.mark.parametrize("works_for_ms", [None, 100])
def test_a_bad_pin_is_reported_once_spares_the_others_and_recovers(panel, works_for_ms):
    if works_for_ms:
        panel.wait(works_for_ms)
    panel.broken.add(PINS.lamp)
    panel.show(lamp=True, seats=(1,))
    panel.wait(600_000)
    [(fault, why)] = panel.reports
    assert fault is Fault.LIGHTS
    assert "GPIO22" in why
    assert panel.seats == (1,)
    assert panel.steps < 130
    panel.broken.clear()
    panel.wait(RETRY_MS)
    assert panel.lamp
    assert panel.reports[1:] == [(Fault.LIGHTS, None)]
