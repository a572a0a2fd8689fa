import json
from pathlib import Path

import click

from kidgames import record
from kidgames.core.problem import Problem
from kidgames_firmware.cli._options import json_option
from kidgames_firmware.cli._words import described
from kidgames_firmware.host import textfile


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@json_option
def replay(files: tuple[Path, ...], as_json: bool) -> None:
    """Play records through the rules, and show where each ends."""
    all_good = True
    for file in files:
        try:
            match = record.read(textfile.read(file))
        except Problem as problem:
            click.echo(f"{file}: {problem}", err=True)
            all_good = False
        else:
            click.echo(json.dumps(match.as_json()) if as_json else f"{file}: {described(match)}")
    if not all_good:
        raise SystemExit(1)
