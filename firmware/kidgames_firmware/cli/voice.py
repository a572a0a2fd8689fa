"""`kidgames voice`: make the clips that the box speaks."""

from pathlib import Path

import click

from kidgames.core.problem import Problem
from kidgames_firmware.cli._options import state_option
from kidgames_firmware.sound import engines, render
from kidgames_firmware.sound.clips import Clips
from kidgames_firmware.sound.phrases import phrases

_PATH = click.Path(path_type=Path, resolve_path=True, readable=False)


@click.command()
@click.option("--to", type=_PATH, metavar="DIR", help="Put the clips here, to copy to a Pi.")
@click.option(
    "--engine",
    type=click.Choice(["piper", "espeak-ng"]),
    help="Default: Piper if it is installed, or else espeak-ng.",
)
@click.option(
    "--model",
    type=_PATH,
    metavar="PATH",
    help=f"A Piper voice, or its folder. Default: {engines.PIPER_VOICE}, from Hugging Face.",
)
@click.option("--list", "listing", is_flag=True, help="Only list each phrase's name and words.")
@click.option("--check", is_flag=True, help="Only check the clips and your own recordings.")
@state_option
def voice(
    to: Path | None,
    engine: str | None,
    model: Path | None,
    listing: bool,
    check: bool,
    state: Path,
) -> None:
    """Make the clips that the box speaks.

    To use your own voice for a phrase, save it as recordings/NAME.wav in the state folder.
    """
    clips = Clips(state)
    if listing:
        _list()
    elif check:
        _check(clips)
    else:
        _render(to or clips.rendered, engine or ("piper" if model else engines.best()), model)
        if to:
            click.echo("Copy them into the box's state folder, as its folder named voice.")
        else:
            click.echo(f"Your own recordings go in {clips.recordings}; --list names them.")


def _list() -> None:
    width = max(map(len, phrases())) + len(".wav")
    for name, words in phrases().items():
        click.echo(f"{name + '.wav':{width}}  {words}")


def _render(folder: Path, engine: str, model: Path | None) -> None:
    if model and engine != "piper":
        raise Problem("--model names a voice for Piper. Leave out --model or --engine.")
    speak = engines.piper(model) if engine == "piper" else engines.espeak
    with click.progressbar(phrases(), label=f"Speaking with {engine}", show_pos=True) as names:
        for name in names:
            render.render(name, speak, folder)
    click.echo(f"Wrote {len(phrases())} clips to {folder}.")


def _check(clips: Clips) -> None:
    verdicts = {path: render.why_unusable(path) for path in render.files_in(clips.recordings)}
    troubles = [why for why in verdicts.values() if why]
    own = {path.stem for path, why in verdicts.items() if not why}
    others = [name for name in phrases() if name not in own]
    mute = [name for name in others if render.why_unusable(clips.rendered / f"{name}.wav")]
    click.echo(f"{len(phrases()) - len(mute)} of {len(phrases())} phrases can be spoken.")
    click.echo(f"Your own recordings in {clips.recordings}: {len(own)}.")
    if mute:
        names = ", ".join(mute[:3]) + " and more" * (len(mute) > 3)
        troubles.append(f'{clips.rendered} has no usable clip for {names}. Run "kidgames voice".')
    if troubles:
        raise Problem("\n".join(troubles))
