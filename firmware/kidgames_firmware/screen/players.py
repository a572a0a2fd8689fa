"""A player is a shape. The box wears a robot beside its shape; one who has left is dotted."""

from collections.abc import Sequence
from functools import lru_cache

from kidgames.core.players import Player
from kidgames_firmware.screen.artwork import art
from kidgames_firmware.screen.canvas import Area, Canvas
from kidgames_firmware.screen.figures import dots
from kidgames_firmware.screen.sprite import Sprite, dotted, haloed, row, stack


def shape(player: Player, size: int) -> Sprite:
    """`size` is 11, 15, 19, 29 or 41."""
    drawn = art(f"shapes/{player.shape}-{size}")
    return dotted(drawn) if player.has_left else drawn


@lru_cache(32)
def portrait(player: Player, size: int) -> Sprite:
    """The shape, no larger, with the robot at its foot if the player is the box."""
    drawn = shape(player, size)
    if not player.is_box:
        return drawn
    robot = art("shapes/robot" if size in (15, 41) else "shapes/robot-small")
    if size < 19:
        return row((drawn, robot), 1)
    return drawn.under(haloed(robot), size - robot.width - 2, size - robot.height - 2)


def crowned(player: Player, size: int) -> Sprite:
    crown = art("signs/crown-large" if size > 19 else "signs/crown")
    return stack((crown, portrait(player, size)), 1)


def roster(canvas: Canvas, players: Sequence[Player], turn: int | None, area: Area) -> list[Area]:
    """A row for each player, with a pointer at the one in `turn`. Returns the room beside each."""
    size = 11 if len(players) > 3 else 15
    rows = area.down(max(len(players), 2))[: len(players)]
    for player, place in zip(players, rows, strict=True):
        if player.seat == turn:
            canvas.centre(art("signs/pointer"), place._replace(width=4))
        drawn = shape(player, size)
        if player.is_box and len(rows) < 3:
            drawn = stack((drawn, art("shapes/robot-small")), 0)
        canvas.centre(drawn, place._replace(x=place.x + 5, width=size))
    if len(players) == 2:
        canvas.put(dots(area.width - 5, 1), area.x + 5, rows[1].y - 1)
    return [place._replace(x=place.x + size + 7, width=place.width - size - 7) for place in rows]
