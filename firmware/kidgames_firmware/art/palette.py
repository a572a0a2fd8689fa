"""Every colour, named once. Grounds are pale, to spare a home printer's ink."""

from kidgames.core.players import Shape

INK = "#2b2640"
WHITE = "#ffffff"
GREY = "#8b879c"
MIST = "#d9d6e4"
CHARCOAL = "#4a4659"
CREAM = "#fff6dc"
RED = "#ea4a3f"
PINK = "#ff9fb0"
ORANGE = "#ff9330"
YELLOW = "#ffd53d"
LIME = "#b5e061"
GREEN = "#62bd4f"
FOREST = "#2f8a4c"
MINT = "#e3f5d5"
TURQUOISE = "#2fcfc4"
SKY = "#bfe6fb"
BLUE = "#3d8be8"
PURPLE = "#5c2f8f"
VIOLET = "#9768cf"
LILAC = "#ece3fa"
BROWN = "#9a6238"

COLOURS: dict[Shape, str] = {
    Shape.STAR: "#ffc21f",
    Shape.HEART: "#f8607a",
    Shape.MOON: "#55a5f5",
    Shape.TRIANGLE: "#4fc46f",
}


def paler(colour: str, amount: float) -> str:
    """Mixed with white: 0 is the colour itself, 1 is white."""
    return "#" + bytes(round(c + (255 - c) * amount) for c in bytes.fromhex(colour[1:])).hex()
