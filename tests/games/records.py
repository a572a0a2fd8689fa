"""Games written as records, with semicolons for line ends."""

from kidgames import record
from kidgames.core.moves import Refused

TILES = "tiles a:1 b:1 c:2 d:2 e:3 f:5 s1:spider s2:spider s3:spider s4:spider s5:spider"


def played(lines):
    return record.read(lines.replace(";", "\n"))


def cootie(rolls="", players=2, rules="standard", roll_off=None):
    """Seat 1 wins the roll-off, unless its faces are given."""
    faces = ("6" + "1" * (players - 1) if roll_off is None else roll_off) + rolls
    moves = ";".join(f"roll {face}" for face in faces if face != " ")
    return played(f"game cootie;players {players};rules {rules};{moves}")


def buggo(moves="", players=2):
    return played(f"game buggo;players {players};{TILES};{moves}")


def then(match, *moves):
    for move in moves:
        match = match.play(tuple(move.split()))
        assert not isinstance(match, Refused), (move, match)
    return match


def refusal(match, move):
    return match.play(tuple(move.split())).reason


def needs(match, seat=1):
    return match.as_json()["players"][seat - 1]["needs"]


def scores(match):
    return [(player["tiles"], player["spiders"]) for player in match.as_json()["players"]]
