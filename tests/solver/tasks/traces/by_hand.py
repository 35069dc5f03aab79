"""A student who traces a search by the textbook, and may make one slip. It uses none of the solver."""

from dataclasses import dataclass, field
from random import Random

LONGEST = 25


@dataclass(eq=False)
class Way:
    route: tuple[str, ...]
    g: int

    @property
    def state(self):
        return self.route[-1]


def keeping(algorithm, convention):
    if algorithm == "hdfs" or (algorithm, convention) == ("dfs", "aima") or convention == "paths":
        return "off route"
    if convention in ("cs188", "tree"):
        return {"cs188": "closed", "tree": "all"}[convention]
    if (algorithm, convention) == ("dfs", "school"):
        return "untaken"
    if algorithm in ("bfs", "dfs"):
        return "early" if convention == "aima" else "new"
    if convention == "aima":
        return "cheaper"
    return "new" if algorithm == "greedy" else "replacing"


@dataclass
class Student:
    roads: dict[str, dict[str, int]]
    h: dict[str, int]
    algorithm: str
    convention: str
    ties: str = ""
    dice: Random = field(default_factory=Random)
    slip: str = ""
    at: int = 0
    """The slip is made at the first chance from this step on."""
    slipped: bool = False

    def priority(self, way):
        h = self.h[way.state]
        return {"dijkstra": way.g, "greedy": h, "astar": way.g + h}[self.algorithm]

    def due(self, waiting):
        if self.algorithm in ("bfs", "dfs", "hdfs"):
            return [waiting[0 if self.algorithm == "bfs" else -1]]
        least = [way for way in waiting if self.priority(way) == min(map(self.priority, waiting))]
        tie = {"name": lambda way: way.state, "oldest": lambda way: 0, "deepest": lambda way: -way.g}
        return [min(least, key=tie[self.ties])] if self.ties else least

    def slips(self, kind, rows):
        if self.slip == kind and not self.slipped and len(rows) >= self.at:
            self.slipped = True
            return True
        return False

    def trace(self):
        """The rows of its table, or None if that is too long."""
        rule, rows = keeping(self.algorithm, self.convention), []
        waiting, best, taken = [Way(("S",), 0)], {"S": 0}, set()
        for _ in range(LONGEST):
            waiting = [way for way in waiting if rule != "closed" or way.state not in taken]
            if not waiting:
                return rows
            due = self.due(waiting)
            way = self.dice.choice(due)
            others = [other for other in waiting if other.state not in ("G", *(each.state for each in due))]
            if others and self.slips("take", rows):
                way = self.dice.choice(others)
            waiting.remove(way)
            taken.add(way.state)
            if way.state == "G":
                return [*rows, ["G", []]]
            joining = []
            for child, cost in sorted(self.roads[way.state].items()):
                new = Way((*way.route, child), way.g + cost)
                joins = {
                    "off route": child not in way.route,
                    "untaken": child not in taken,
                    "new": child not in best,
                    "early": child not in best,
                    "cheaper": new.g < best.get(child, 10**9),
                    "replacing": new.g < best.get(child, 10**9),
                }.get(rule, True)
                if rule == "early" and child == "G":
                    return [*rows, [way.state, [[each.state, str(each.g)] for each in [*joining, new]]]]
                if not joins and self.slips("keep", rows):
                    joining.append(new)
                elif joins and not self.slips("drop", rows):
                    if self.slips("sum", rows):
                        new.g += self.dice.choice([1, 2, 10])
                    best[child] = new.g
                    if rule in ("replacing", "untaken"):
                        waiting = [other for other in waiting if other.state != child]
                    joining.append(new)
            if not (rows and self.slips("omit", rows)):
                rows.append([way.state, [[each.state, str(each.g)] for each in joining]])
            if self.algorithm == "hdfs":
                joining.sort(key=lambda each: self.h[each.state])
            is_turned = self.algorithm == "hdfs" or (
                self.algorithm == "dfs" and self.convention != "standard"
            )
            waiting += joining[::-1] if is_turned else joining
        return None
