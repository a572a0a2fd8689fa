"""`kidgames doctor`: what is wrong with the box, and what to do about it."""

import os
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from click.core import ParameterSource

from kidgames.core.problem import Problem
from kidgames_firmware.cli._options import config_option, state_option
from kidgames_firmware.doctor import rounds
from kidgames_firmware.doctor.findings import Finding, Grade, summary, wrapped
from kidgames_firmware.doctor.host import Host
from kidgames_firmware.doctor.person import Person, Sense
from kidgames_firmware.host import board

_COLOURS = {Grade.OK: "green", Grade.WARN: "yellow", Grade.FAIL: "red"}
_NEXT = 'To check what only you can see, press and hear, run "kidgames doctor --guided".'
_PLAY_AGAIN = 'To play again, run "sudo systemctl start kidgames".'


@click.command()
@click.option(
    "--guided",
    type=click.Choice([*rounds.GUIDES, "all"]),
    is_flag=False,
    flag_value="all",
    help="Try one part, or all of them, with your help.",
)
@click.option(
    "--sim",
    metavar="[MISWIRING]",
    is_flag=False,
    flag_value="healthy",
    help='Examine a simulated box instead. "--sim list" names the miswirings.',
)
@config_option
@state_option
def doctor(guided: str | None, sim: str | None, config_file: Path | None, state: Path) -> None:
    """Check the box, and say how to mend each fault.

    It changes nothing. It exits with 1 if a needed part fails; optional parts only warn.
    """
    if sim is None:
        _examine(Host(config_file, state), _AtTheKeyboard(click.echo), guided)
    else:
        _simulate(sim, guided)


class _AtTheKeyboard(Person):
    def answer(self, sense: Sense, answers: Sequence[str]) -> str:
        number: int = click.prompt("Number", type=click.IntRange(1, len(answers)))
        return answers[number - 1]


def _examine(host: Host, person: Person, guided: str | None) -> None:
    parts = [part for part in rounds.GUIDES if guided in (part, "all")]
    found = []
    for finding in rounds.guided(host, person, parts) if parts else rounds.passive(host):
        found.append(_as_on_the_pi(finding, host))
        _print(found[-1])
    if guided == "all":
        _recap(found)
    failed = any(finding.grade is Grade.FAIL for finding in found)
    if board.model(host.root):
        click.echo("\n" + wrapped(summary(found)))
    if guided or not failed:
        click.echo(_PLAY_AGAIN if guided else _NEXT)
    click.get_current_context().exit(int(failed))


def _as_on_the_pi(finding: Finding, host: Host) -> Finding:
    """Without the scratch folder that a simulated Pi lives in."""
    if not host.root.name:
        return finding
    return finding._replace(words=finding.words.replace(f"{host.root}{os.sep}", os.sep))


def _recap(found: list[Finding]) -> None:
    """The questions will have scrolled the early ones away."""
    if faults := [finding for finding in found if finding.grade in (Grade.WARN, Grade.FAIL)]:
        click.echo("\nTo look at:")
    for finding in faults:
        _print(finding)


def _print(finding: Finding) -> None:
    grade = click.style(finding.grade, fg=_COLOURS.get(finding.grade))
    click.echo(grade + str(finding).removeprefix(finding.grade))


def _simulate(name: str, guided: str | None) -> None:
    from kidgames_firmware.doctor.sim.miswirings import miswirings
    from kidgames_firmware.doctor.sim.onlooker import Onlooker
    from kidgames_firmware.doctor.sim.pi import SimulatedPi

    sources = map(click.get_current_context().get_parameter_source, ("config_file", "state"))
    if ParameterSource.COMMANDLINE in sources:
        raise Problem("The simulated box has its own files. Leave out --config and --state.")
    if name == "list":
        for each, make in miswirings().items():
            click.echo(f"{each:19}{make.__doc__}")
        return
    if name not in miswirings():
        raise Problem(f'There is no miswiring "{name}". "kidgames doctor --sim list" names them.')
    click.echo("The box and the person are simulated." if guided else "The box is simulated.")
    with TemporaryDirectory(prefix="kidgames-") as folder:
        pi = SimulatedPi(Path(folder))
        miswirings()[name](pi)
        _examine(pi, Onlooker(pi, click.echo), guided)
