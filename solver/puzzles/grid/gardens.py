"""Where Fool the robot is played: a few walls are added, to lead greedy search the longest way round."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Garden:
    grid: str
    walls: int
    """How many the player has."""
    target: int
    """A detour that those are known to be enough for. It may be possible to beat it."""


def _garden(rows: str, walls: int, target: int) -> Garden:
    return Garden("/".join(rows.split()), walls, target)


GARDENS = [
    _garden("....... ...x... S..x..G ...x... .......", walls=3, target=4),
    _garden("......... ......... ......... S.......G ......... ......... .........", walls=6, target=8),
    _garden(
        "S.......... ..x...x.... ..x...x..x. ......x..x. .xx......x. .....xx.... ..........G",
        walls=5,
        target=16,
    ),
    _garden(
        """............. ............. ....x...x.... ....x...x.... .S.........G.
        ....x...x.... ....x...x.... ............. .............""",
        walls=12,
        target=22,
    ),
]
