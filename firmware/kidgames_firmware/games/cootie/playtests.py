"""Cootie is pure luck, so its model children have only to press ROLL."""

from kidgames_firmware.playtest import Playtests, Trial


class CootiePlaytests(Playtests):
    unit = "rolls"
    trials = (
        *(Trial(rules, players) for rules in ("standard", "together") for players in (2, 3, 4)),
        Trial("standard", 2, helped=True),
        Trial("quick", 2, helped=True),
    )
