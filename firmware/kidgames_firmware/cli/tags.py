from contextlib import closing
from pathlib import Path

import click

from kidgames.core.problem import Problem
from kidgames.table.effects import SaveTags
from kidgames_firmware.cli._options import checked_config_option, state_option
from kidgames_firmware.host import textfile
from kidgames_firmware.store import reading, tagfile
from kidgames_firmware.store.writing import Writer


@click.group()
def tags() -> None:
    """Import or export the taught tags as CSV."""


@tags.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@checked_config_option
@state_option
def import_(file: Path, state: Path) -> None:
    """Add the tags in FILE, and change those already known: all of them or none."""
    try:
        imported = tagfile.read(textfile.read(file))
    except Problem as problem:
        lines = [f"{file}: {line}" for line in str(problem).splitlines()]
        raise Problem("\n".join([*lines, "Nothing was imported."])) from None
    known = reading.stored(state).tags
    with closing(Writer(state)) as writer:
        writer.save([SaveTags(imported)])
    click.echo(tagfile.report(known, imported))


@tags.command()
@checked_config_option
@state_option
def export(state: Path) -> None:
    """Print every taught tag."""
    click.echo(tagfile.write(reading.stored(state).tags), nl=False)
