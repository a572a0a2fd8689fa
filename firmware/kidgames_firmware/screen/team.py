"""Children who play together."""

from collections.abc import Sequence

from kidgames.core.players import Player
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.figures import outline, slab
from kidgames_firmware.screen.players import shape
from kidgames_firmware.screen.sprite import Sprite, row, stack


def huddle(players: Sequence[Player], size: int) -> Sprite:
    """Hand in hand, two to a row."""
    shapes = [shape(player, size) for player in players]
    arm = slab(4, 2)
    pairs = (shapes[at : at + 2] for at in range(0, len(shapes), 2))
    return stack((row((pair[0], arm, pair[1]), -1) if pair[1:] else pair[0] for pair in pairs), 1)


def sharing(players: Sequence[Player], shared: Sprite) -> Sprite:
    """In one ring, with what they share in their midst."""
    shapes = [shape(player, 11) for player in players]
    together = stack((row(shapes[:2]), shared, row(shapes[2:])), 2)
    return outline(32, together.height + 6, 6).around(together)


def under_one_crown(players: Sequence[Player], size: int) -> Sprite:
    return stack((art("signs/crown-large"), huddle(players, size)), 2)
