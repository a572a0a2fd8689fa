import pytest

from kidgames.core.views import Fault
from kidgames_firmware.sim.pins import SimulatedPin
from tests.family import FEW_FRAMES


@pytest.mark.parametrize(("mended", "still_broken"), [("buzzer", "lamp"), ("lamp", "buzzer")])
def test_the_lights_fault_lasts_until_lamp_and_buzzer_both_work(
    a_table, monkeypatch, mended, still_broken
):
    table = a_table(FEW_FRAMES, plugged_in=False)
    pins = vars(table.bench.config.pins)
    broken = {pins["buzzer"], pins["lamp"]}
    set_function = SimulatedPin._set_function

    def refusing(pin, function):
        if pin._number in broken and function == "output":
            raise OSError("GPIO busy")
        set_function(pin, function)

    def play_a_while():
        for _ in range(3):
            table.roll()
            table.wait(10)

    monkeypatch.setattr(SimulatedPin, "_set_function", refusing)
    table.plug_in()
    table.start("cootie")
    broken.remove(pins[mended])
    play_a_while()
    why = table.box.troubles.now[Fault.LIGHTS]
    assert (f"GPIO{pins[still_broken]}" in why, f"GPIO{pins[mended]}" in why) == (True, False)
    assert table.shown.faults == {Fault.LIGHTS}
    broken.clear()
    play_a_while()
    assert not table.shown.faults
