import shutil
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from kidgames_firmware.cli import main
from kidgames_firmware.locales import phrases
from kidgames_firmware.sound import engines, wav
from kidgames_firmware.sound.audio import RATE, Audio
from tests.languages import pseudo
from tests.sound.rig import pcm, save, tone


@pytest.fixture
def voice(tmp_path):
    def run(*words):
        result = CliRunner().invoke(
            main, ["voice", "--state", str(tmp_path), *map(str, words)], catch_exceptions=False
        )
        return result.exit_code, result.output

    return run


@pytest.fixture
def quick_engine(monkeypatch):
    padded = Audio(RATE, pcm([0] * RATE + tone(60) + [0] * RATE))
    monkeypatch.setattr(engines, "best", lambda: "espeak-ng")
    monkeypatch.setattr(engines, "espeak", lambda words, voice: padded)


@pytest.mark.needs("espeak-ng")
def test_espeak_renders_every_phrase_and_leaves_recordings_alone(voice, tmp_path):
    own = save(tmp_path / "recordings", "press", tone(100))
    before = own.read_bytes()
    assert voice("--engine", "espeak-ng")[0] == 0
    lengths = {path.stem: wav.read(path).ms for path in (tmp_path / "voice").iterdir()}
    assert set(lengths) == set(phrases())
    assert 200 < lengths["number-2"] < 700 < lengths["book-leafhopper"]
    assert own.read_bytes() == before
    assert voice("--check")[0] == 0


def test_trimmed_clips_can_go_to_any_folder(voice, quick_engine, tmp_path):
    assert voice("--to", tmp_path / "for the/pi")[0] == 0
    assert wav.read(tmp_path / "for the/pi/press.wav").ms < 200
    assert not (tmp_path / "voice").exists()


def test_it_will_not_render_over_recordings(voice, quick_engine, tmp_path):
    status, output = voice("--to", tmp_path / "recordings")
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert "your own recordings" in output


def test_a_file_in_the_way_is_explained(voice, quick_engine, tmp_path):
    (tmp_path / "voice").touch()
    status, output = voice()
    assert status == 1
    assert "Cannot write" in output


def test_with_no_engine_it_says_how_to_get_one(voice, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "piper", None)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "Nothing here can speak" in voice()[1]
    assert "kidgames[voice]" in voice("--engine", "piper")[1]
    assert "apt install espeak-ng" in voice("--engine", "espeak-ng")[1]
    assert list(tmp_path.iterdir()) == []


def test_a_folder_with_no_voice_in_it_is_explained(voice, tmp_path):
    status, output = voice("--model", tmp_path)
    assert status == 1
    assert ".onnx.json" in output


def test_the_list_gives_file_names_and_words(voice):
    lines = dict(line.split(maxsplit=1) for line in voice("--list")[1].splitlines())
    assert lines == {f"{name}.wav": words for name, words in phrases().items()}


def test_the_check_says_what_is_wrong_with_each_recording(voice, tmp_path):
    folder = tmp_path / "recordings"
    save(folder, "press", tone(100))
    save(folder, "turn star", tone(100))
    save(folder, "tidy", [0] * 800)
    (folder / "goodbye.m4a").touch()
    (folder / "press.mp3").touch()
    (folder / ".DS_Store").touch()
    status, output = voice("--check")
    assert status == 1
    assert "recordings: 1." in output
    assert "press.wav is played instead" in output
    for advice in ("mean turn-star.wav", "silent", "Save it as goodbye.wav", "kidgames voice"):
        assert advice in output
    assert "DS_Store" not in output


def test_the_check_asks_for_a_new_render_when_a_clip_is_lacking(voice, quick_engine, tmp_path):
    voice()
    (tmp_path / "voice/goodbye.wav").unlink()
    status, output = voice("--check")
    assert status == 1
    assert 'no usable clip for goodbye. Run "kidgames voice"' in output


@pytest.mark.parametrize("case", ["click.wav", "dc-offset.wav", "capitals.WAV", "zero-length.wav"])
def test_a_real_recording_is_heard_trimmed_and_at_full_strength(voice, tmp_path, case):
    recording = Path(__file__).parent / "cases" / case
    (tmp_path / "recordings").mkdir()
    shutil.copy(recording, tmp_path / "recordings" / f"Press{recording.suffix}")
    assert voice("--hear", "press", "--wav", tmp_path / "heard.wav")[0] == 0
    heard = wav.read(tmp_path / "heard.wav")
    assert 600 < heard.ms < 800
    assert heard.peak > 32_000
    assert abs(sum(heard.samples) / len(heard.samples)) < 100


def test_hearing_a_bad_recording_says_why_and_gives_the_clip(voice, tmp_path):
    clip = save(tmp_path / "voice", "press", tone(300))
    save(tmp_path / "recordings", "press", [0] * RATE)
    status, output = voice("--hear", "press.wav", "--wav", tmp_path / "heard.wav")
    assert (status, (tmp_path / "heard.wav").read_bytes()) == (0, clip.read_bytes())
    assert "it is silent" in output


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("--hear pres", "Did you mean press?"),
        ("--hear goodbye", 'Run "kidgames voice"'),
        ("--wav out.wav", "needs --hear"),
        ("--hear press --wav no/such/folder.wav", "Cannot write"),
    ],
)
def test_what_cannot_be_heard_is_explained(voice, tmp_path, words, why):
    save(tmp_path / "voice", "press", tone(300))
    status, output = voice(*words.split())
    assert status == 1
    assert why in output


@pytest.mark.needs("aplay")
def test_a_phrase_is_played_on_the_boxs_speaker_at_its_volume(voice, tmp_path):
    save(tmp_path / "voice", "press", tone(300))
    config, heard = tmp_path / "config.toml", tmp_path / "heard.raw"
    config.write_text(f"[sound]\ncap = 30\ndevice = \"file:'{heard}',raw\"")
    assert voice("--hear", "press", "--config", config) == (0, "")
    assert Audio(RATE, heard.read_bytes()).peak == pytest.approx(0.2 * 32767, abs=2)


def test_each_language_has_its_own_clips_and_the_default_is_the_boxs(voice, quick_engine, tmp_path):
    pseudo.drop_in(tmp_path)
    config = tmp_path / "config.toml"
    config.write_text('[play]\nlanguage = "zz"')
    assert pseudo.disguised("Press the big button!") in voice("--list", "--config", config)[1]
    assert voice("--language", "zz")[0] == 0
    assert (tmp_path / "voice-zz/press.wav").exists()
    assert [voice("--check", "--language", code)[0] for code in ("zz", "en")] == [0, 1]
