"""The TOML configuration. Every key is optional."""

from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.config.settings import Config
from kidgames_firmware.host import textfile

__all__ = ["Config", "load"]


def load(path: Path | None) -> Config:
    if path is None:
        return Config()
    from kidgames_firmware.config.parse import parse

    try:
        return parse(textfile.read(path))
    except Problem as problem:
        raise Problem(f"{path}: {problem}") from None
