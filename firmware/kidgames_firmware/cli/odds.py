import json
from dataclasses import asdict

import click

from kidgames.games.cootie import odds as cootie
from kidgames_firmware.cli._options import json_option


@click.command()
@click.option("--players", type=click.IntRange(1, 4), default=2, show_default=True)
@click.option("--rules", type=click.Choice(cootie.RACES), default="standard", show_default=True)
@json_option
def odds(players: int, rules: str, as_json: bool) -> None:
    """Work out how long Cootie takes, and each seat's chance."""
    found = cootie.odds(players, rules)
    if as_json:
        click.echo(json.dumps({"players": players, "rules": rules, **asdict(found)}))
        return
    exactly = f" (exactly {cootie.rolls_for_one_bug(rules)})" if players == 1 else ""
    click.echo(f"Expected rolls, without the roll-off: {found.expected_rolls:.5f}{exactly}")
    chances = ", ".join(f"{chance:.6f}" for chance in found.win_chance)
    click.echo(f"Chance to win, the starter first: {chances}")
