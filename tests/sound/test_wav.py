import contextlib
import struct
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kidgames.core.problem import Problem
from kidgames_firmware.sound import wav
from kidgames_firmware.sound.audio import Audio
from tests.sound.rig import pcm, save, tone

GOOD = wav.encode(Audio(8000, pcm(tone(10))))


def converted(folder, options, *effects):
    source, target = save(folder, "source", tone(100, peak=20_000)), folder / "target.wav"
    subprocess.run(["sox", "-D", source, *options.split(), target, *effects], check=True)
    return target


@pytest.mark.needs("sox")
@pytest.mark.parametrize(
    "options", ["-b 8", "-b 8 -c 2", "-c 2", "-b 24", "-b 24 -c 2", "-b 32", "-e float -c 2"]
)
def test_every_common_encoding_gives_the_same_sound(tmp_path, options):
    samples = list(wav.read(converted(tmp_path, options)).samples)
    assert samples == pytest.approx(tone(100, peak=20_000), abs=256 if "-b 8" in options else 1)


@pytest.mark.needs("sox")
@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_a_microphone_on_the_right_channel_only_is_heard(tmp_path, rate):
    audio = wav.read(converted(tmp_path, f"-r {rate} -b 24", "remix", "0", "1"))
    assert (audio.rate, audio.ms) == (rate, 100)
    assert audio.peak == pytest.approx(20_000, rel=0.1)


@pytest.mark.needs("sox")
def test_a_compressed_wav_is_refused_by_name(tmp_path):
    with pytest.raises(Problem, match=r"target\.wav.*compressed.*16-bit PCM"):
        wav.read(converted(tmp_path, "-e ima-adpcm"))


def test_extra_chunks_and_an_unknown_length_are_forgiven():
    odd = GOOD[:36] + b"LIST\3\0\0\0abc\0" + b"data\xff\xff\xff\xff" + GOOD[44:] + b"\1"
    assert wav.decode(odd) == wav.decode(GOOD)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "not a WAV"),
        (b"\0\0\0\x1cftypM4A ", "not a WAV"),
        (GOOD[:30], "damaged"),
        (GOOD[:44], "no sound"),
        (GOOD[:22] + b"\0\0" + GOOD[24:], "0 channels"),
        (GOOD[:40] + struct.pack("<I", 400_000) + bytes(400_000), "over 20 seconds"),
    ],
    ids=range(6),
)
def test_a_bad_file_says_why(data, why):
    with pytest.raises(Problem, match=why):
        wav.decode(data)


@given(st.integers(0, 43), st.binary(min_size=1, max_size=4))
def test_a_damaged_header_is_playable_or_a_problem(at, junk):
    with contextlib.suppress(Problem):
        audio = wav.decode(GOOD[:at] + junk + GOOD[at + len(junk) :])
        assert wav.decode(wav.encode(audio)) == audio


@given(st.lists(st.integers(-32768, 32767)), st.integers(0, 256))
def test_scaling_down_is_plain_multiplication(samples, times):
    scaled = Audio(8000, pcm(samples)).scaled(times / 256)
    assert list(scaled.samples) == [sample * times // 256 for sample in samples]


@given(st.lists(st.integers(-2048, 2047)), st.integers(1, 16))
def test_so_is_scaling_up(samples, gain):
    scaled = Audio(8000, pcm(samples)).scaled(gain)
    assert list(scaled.samples) == [sample * gain for sample in samples]


def test_tidying_drops_the_hiss_at_the_ends_and_keeps_a_pause_between_words():
    hiss, word = tone(500, peak=100), tone(100, peak=8000)
    audio = Audio(8000, pcm(hiss + word + hiss + word + hiss)).tidied()
    assert 700 <= audio.ms <= 850
    assert audio.peak > 32_000
