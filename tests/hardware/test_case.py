import shutil
import struct
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

pytestmark = pytest.mark.needs("openscad")

CASE = Path(__file__).parents[2] / "hardware/case"
BED_MM = 180


def make_stl(*options, case=CASE):
    command = [sys.executable, case / "make_stl.py", *options]
    return subprocess.run(command, capture_output=True, text=True)


def triangles(stl):
    rows = struct.iter_unpack("<12fH", stl.read_bytes()[84:])
    return [(row[3:6], row[6:9], row[9:12]) for row in rows]


def edges(mesh):
    return Counter(edge for a, b, c in mesh for edge in ((a, b), (b, c), (c, a)))


@pytest.mark.parametrize("options", ["", "--pi full --reader rc522 --speaker-lead"])
def test_the_parts_fit_and_one_command_writes_four_printable_pieces(options, tmp_path):
    run = make_stl(*options.split(), "--to", tmp_path / "my case")
    assert run.returncode == 0, run.stderr
    files = sorted((tmp_path / "my case").iterdir())
    assert [file.name for file in files] == ["deck.stl", "hood.stl", "strap.stl", "tray.stl"]
    for file in files:
        assert_one_watertight_solid_lying_on_the_bed(triangles(file))


def assert_one_watertight_solid_lying_on_the_bed(mesh):
    seen = edges(mesh)
    assert all(times == 1 == seen[b, a] for (a, b), times in seen.items())

    joined = {mesh[0][0]}
    while more := {b for a, b in seen if a in joined} - joined:
        joined |= more
    assert joined == {a for a, _ in seen}

    xs, ys, zs = zip(*joined, strict=True)
    assert min(zs) == pytest.approx(0, abs=0.02)
    assert max(max(xs) - min(xs), max(ys) - min(ys)) <= BED_MM


def test_a_usb_plug_that_would_meet_the_wall_stops_it(tmp_path):
    case = shutil.copytree(CASE, tmp_path / "case", ignore=shutil.ignore_patterns("stl"))
    with (case / "dimensions.scad").open("a") as dimensions:
        dimensions.write("usb_plug = 60;")
    run = make_stl("--pi", "full", case=case)
    assert (run.returncode, (case / "stl").exists()) == (1, False)
    assert "collide" in run.stderr
