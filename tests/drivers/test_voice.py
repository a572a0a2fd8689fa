import pytest

from kidgames.core.scene import LOUDEST, cue
from kidgames.core.views import Fault
from kidgames_firmware.drivers.voice import HUNG_AFTER_MS, Voice
from kidgames_firmware.sim.speaker import Speaker
from kidgames_firmware.sound import wav
from kidgames_firmware.sound.clips import Clips
from tests.sound.rig import Rig, save, tone


class Room(Rig):
    def __init__(self, state, cap=40):
        super().__init__()
        self.speaker = Speaker(lambda: self.now, state)
        self.voice = self.run(self.speaker.voice(cap, self.report))

    def say(self, *phrases, wait=0):
        self.voice.play(cue(*phrases))
        self.wait(wait)

    @property
    def heard(self):
        return [(said.phrase, said.at, said.cut_at) for said in self.speaker.said]


@pytest.fixture
def state(tmp_path):
    for phrase, ms in {"number-1": 300, "number-2": 400, "press": 900}.items():
        save(tmp_path / "voice", phrase, tone(ms))
    return tmp_path


@pytest.fixture
def room(state):
    return Room(state)


def test_phrases_follow_one_another_and_an_unknown_one_is_skipped(room):
    room.say("number-1", "gibberish", "number-2")
    room.say("press", wait=5000)
    assert room.heard == [("number-1", 0, None), ("number-2", 300, None), ("press", 700, None)]
    assert [said.number for said in room.speaker.said] == [1, 2, 3]
    assert (room.reports, room.due) == ([], None)


def test_a_new_event_cuts_off_the_old_speech(room):
    room.say("press", "number-2", wait=200)
    room.voice.cut()
    room.say("number-1", wait=5000)
    assert room.heard == [("press", 0, 200), ("number-1", 200, None)]


@pytest.mark.parametrize("cap", [1, 10, 40, 100])
@pytest.mark.parametrize("level", [None, 1, LOUDEST, 99])
@pytest.mark.parametrize("folder", ["voice", "recordings"])
def test_no_speech_is_above_the_cap_from_start_up_on(tmp_path, cap, level, folder):
    save(tmp_path / folder, "press", [32767, -32768] * 100)
    room = Room(tmp_path, cap)
    if level:
        room.voice.set_volume(level)
    room.say("press")
    peak = wav.decode(room.speaker.said[0].wav).peak / 32768
    assert peak <= cap / 100
    assert peak == pytest.approx(cap / 100 * min(level or 1, LOUDEST) / LOUDEST, abs=0.01)


def test_muting_stops_it_at_once(room):
    room.say("press", "number-1", wait=100)
    room.voice.set_volume(0)
    room.say("number-2", wait=5000)
    assert room.heard == [("press", 0, 100)]


def test_closing_silences_it_for_good(room):
    room.say("press", wait=100)
    room.voice.close()
    room.say("press", wait=5000)
    assert room.heard == [("press", 0, 100)]


def test_a_recording_comes_first_trimmed_and_as_loud_as_the_rest(room, state):
    room.say("press", wait=1000)
    save(state / "recordings", "press", [0] * 8000 + tone(200, peak=4000) + [0] * 8000)
    room.say("press")
    rendered, own = (wav.decode(said.wav) for said in room.speaker.said)
    assert 200 <= own.ms <= 350
    assert own.peak == pytest.approx(rendered.peak, rel=0.01)


def test_a_bad_recording_falls_back_with_one_log_line_until_it_is_mended(room, state, caplog):
    save(state / "recordings", "press", []).write_bytes(b"ID3 not a WAV")
    room.say("press", "press", wait=2000)
    save(state / "recordings", "press", tone(200))
    room.say("press")
    assert [said.ms for said in room.speaker.said] == [900, 900, 200]
    assert len(caplog.records) == 1


def test_the_simulator_captions_a_phrase_that_has_no_clip(room):
    room.say("turn-star")
    [said] = room.speaker.said
    assert (said.caption, said.wav, room.reports) == ("Star's turn!", None, [])
    assert 600 < said.ms < 1500


@pytest.mark.parametrize("switch", ["missing", "hangs"])
def test_a_dead_speaker_is_reported_once_and_used_when_it_is_back(room, switch):
    setattr(room.speaker, switch, True)
    for _ in range(5):
        room.say("press", "number-1", wait=1000 + HUNG_AFTER_MS + 500)
        assert room.due is None
    assert [fault for fault, why in room.reports if why] == [Fault.VOICE]
    setattr(room.speaker, switch, False)
    room.say("number-2", wait=1000)
    assert [phrase for phrase, _, _ in room.heard] == ["number-2"]
    assert room.reports[1:] == [(Fault.VOICE, None)]


class Player:
    """Ends at once, or not even when it is killed."""

    def __init__(self, started, ends):
        self.start, self.finished, self.stop = started.append, lambda: ends, lambda: None


def test_with_no_clips_it_is_quiet_until_they_appear(tmp_path):
    rig, started = Rig(), []
    voice = rig.run(Voice(Clips(tmp_path), lambda: Player(started, True), 40, rig.report))
    for phrase, reports in (("turn-moon", 1), ("number-1", 1), ("press", 2)):
        save(tmp_path / "voice", phrase, tone(100))
        voice.play(cue("number-1", "press"))
        rig.wait(1000)
        assert (len(rig.reports), rig.due) == (reports, None)
    assert 'Run "kidgames voice"' in rig.reports[0][1]
    assert rig.reports[1] == (Fault.VOICE, None)
    assert [speech.phrase for speech in started] == ["number-1", "number-1", "press"]


def test_a_player_that_will_not_die_is_not_joined_by_others_nor_watched_busily(state):
    rig, started = Rig(), []
    voice = rig.run(Voice(Clips(state), lambda: Player(started, False), 40, rig.report))
    for _ in range(60):
        voice.cut()
        voice.play(cue("press"))
        rig.wait(60_000)
    assert (len(started), len(rig.reports)) == (1, 1)
    assert rig.steps < 1000
