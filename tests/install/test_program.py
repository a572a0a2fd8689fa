import zipfile
from importlib import metadata
from pathlib import Path

import pytest

from kidgames.core.problem import Problem
from kidgames_firmware.install import program
from kidgames_firmware.install.target import Target

CLONE = Path(__file__).parents[2]


def test_the_copy_that_is_built_holds_the_unit_files_themselves(tmp_path):
    program.copy_source(CLONE, tmp_path)
    copied = tmp_path / "firmware/kidgames_firmware/install/files"
    assert not copied.is_symlink()
    assert {f.name for f in copied.iterdir()} == {f.name for f in (CLONE / "systemd").iterdir()}


def test_an_installed_wheel_is_packed_again_without_what_pip_added(tmp_path):
    info = "kidgames-2.0.dist-info"
    shipped = {"kidgames/a.py": "A = 1", f"{info}/METADATA": "Name: kidgames\nVersion: 2.0\n"}
    added = {"../bin/kidgames": "", "kidgames/__pycache__/a.pyc": "", f"{info}/INSTALLER": "pip"}
    record = {f"{info}/RECORD": "\n".join(f"{name},," for name in shipped | added)}
    for name, text in (shipped | added | record).items():
        (file := (tmp_path / "site" / name).resolve()).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    wheel = program.repack(metadata.Distribution.at(tmp_path / "site" / info), tmp_path)
    assert wheel.name == "kidgames-2.0-py3-none-any.whl"
    with zipfile.ZipFile(wheel) as archive:
        assert archive.namelist() == [*shipped, *record]
        assert archive.read("kidgames/a.py") == b"A = 1"


def test_the_program_is_installed_again_only_when_it_has_changed(tmp_path, monkeypatch):
    packages = [tmp_path / "kidgames", tmp_path / "kidgames_firmware"]
    for package in packages:
        package.mkdir()
    monkeypatch.setattr(program, "_PACKAGES", packages)
    said = []
    target = Target(tmp_path, dry_run=False, say=said.append)
    target.write("/opt/kidgames/fingerprint", program.fingerprint())
    said.clear()
    program.install(target)
    assert said == []
    (packages[1] / "new.py").write_text("")
    program.install(target)
    assert said == ["skipped under --root: install the program in /opt/kidgames/venv"]


def test_a_build_that_fails_is_not_taken_for_done(tmp_path, monkeypatch):
    target = Target(tmp_path, dry_run=False, say=print)
    target.write("/opt/kidgames/fingerprint", "older")
    monkeypatch.setattr(program, "_SYSTEM_PYTHON", "false")
    with pytest.raises(Problem, match="run this again"):
        program.build(target)
    assert target.read("/opt/kidgames/fingerprint") is None
