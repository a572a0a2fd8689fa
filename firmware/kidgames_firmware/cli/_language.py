"""The --language option."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from kidgames.core.problem import Problem
from kidgames_firmware import config, locales
from kidgames_firmware.locales.catalogue import Language
from kidgames_firmware.locales.shelf import Shelf
from kidgames_firmware.runtime.language import of_the_box

language_option = click.option(
    "--language",
    metavar="CODE",
    help="en, de, es, fr, or that of a .po file in the state folder. Default: the box's.",
)


def chosen(typed: str | None, config_file: Path | None, state: Path) -> Language:
    shelf = Shelf(state)
    for trouble in shelf.troubles:
        click.echo(trouble, err=True)
    if typed is not None:
        return shelf.language(typed)
    try:
        settings = config.load(config_file)
    except Problem as problem:
        # These commands need nothing else from it, so they carry on.
        click.echo(problem, err=True)
        settings = config.Config()
    return of_the_box(settings, state)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    before = locales.in_use()
    locales.use(language)
    try:
        yield
    finally:
        locales.use(before)
