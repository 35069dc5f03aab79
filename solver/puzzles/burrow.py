"""The rabbit's burrow as people describe it: holes, the tunnels between them, and where they lie."""

import re

from solver.fields import items, plain
from solver.text import BadInput, excerpt

Tunnel = tuple[int, int]


def row(holes: int) -> list[Tunnel]:
    return [(hole, hole + 1) for hole in range(1, holes)]


def spell_tunnels(tunnels: list[Tunnel]) -> str:
    return ",".join(f"{a}-{b}" for a, b in tunnels)


def read_tunnels(typed: str) -> list[Tunnel]:
    """Each tunnel once, the lower hole first."""
    tunnels = set()
    for item in items("-".join(part.strip() for part in plain(typed).split("-"))) or [typed]:
        match = re.fullmatch(r"([0-9]{1,4})-([0-9]{1,4})", item)
        if not match:
            raise BadInput(
                "bad-tunnel",
                "tunnels must be pairs of holes such as 1-2,2-3, not “{typed}”.",
                typed=excerpt(item),
            )
        a, b = sorted(map(int, match.groups()))
        if a == b:
            raise BadInput("bad-tunnel", "tunnels must join two different holes, not {hole}-{hole}.", hole=a)
        tunnels.add((a, b))
    return sorted(tunnels)


def check_tunnels(tunnels: list[Tunnel], holes: int) -> None:
    ends = {hole for tunnel in tunnels for hole in tunnel}
    every = set(range(1, holes + 1))
    if strays := ends - every:
        raise BadInput(
            "bad-tunnel",
            "tunnels must join holes from 1 to {holes}: there is no hole {hole}.",
            holes=holes,
            hole=min(strays),
        )
    if lonely := every - ends:
        raise BadInput(
            "lonely-hole",
            "Hole {hole} has no tunnel. Every hole needs one, because the rabbit must hop each night.",
            hole=min(lonely),
        )


def read_places(typed: str, holes: int) -> list[tuple[int, int]]:
    """Where each hole was drawn, across and down, from 0 to 100."""
    matches = [re.fullmatch(r"(100|[0-9]{1,2})x(100|[0-9]{1,2})", item) for item in items(plain(typed))]
    places = [(int(match[1]), int(match[2])) for match in matches if match]
    if not len(matches) == len(set(places)) == holes:
        raise BadInput(
            "bad-places",
            "places must give each of the {holes} holes its own spot, from 0x0 to 100x100.",
            holes=holes,
        )
    return places
