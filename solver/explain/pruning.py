"""How the searches that sort or cut off their children are shown to a class."""

from dataclasses import replace

from solver.explain.loops import NO_CYCLES, OWN_ROUTE, START, STOP, TAKE, WHILE
from solver.search.words import Listing, PlainLine, Words
from solver.text import say

_SKIP: PlainLine = "skip", 1, say("Skip moves back onto this route.")

TO_A_DEPTH = Listing(
    OWN_ROUTE.code.replace(
        "    moves |",
        """\
    halt  |        if depth == limit:
    halt  |            continue
    moves |""",
    ).replace("route = {}", "route, limit = {}, $depth"),
    (
        START,
        WHILE,
        TAKE,
        STOP,
        ("halt", 1, say("At the limit, go no deeper.")),
        _SKIP,
        ("add", 1, say("Stack the rest, and take again.")),
    ),
    OWN_ROUTE.words,
)

BEST_CHILD_FIRST = replace(
    OWN_ROUTE,
    code=OWN_ROUTE.code.replace(
        "for move, child, cost in $moves:",
        """steps = list(problem.moves(state))
    moves |        steps.sort(key=lambda step: problem.estimate(step[1]))
    moves |        for move, child, cost in reversed(steps):""",
    ),
    plain=(
        START,
        WHILE,
        TAKE,
        STOP,
        ("moves", 1, say("Try its moves, least estimate first:")),
        *OWN_ROUTE.plain[-2:],
    ),
)

CLIMBING = Listing(
    """
    start |    state, trail = problem.start, None
    goal  |    while not problem.is_goal(state):
    moves |        best, least = None, problem.estimate(state)
    moves |        for move, child, cost in problem.moves(state):
    cut   |            if problem.estimate(child) < least:
    add   |                best = child, (trail, move)
    add   |                least = problem.estimate(child)
    dry   |        if best is None:
    dry   |            return None  # Stuck. There may be a route all the same.
    take  |        state, trail = best
    goal  |    return moves_of(trail)
    """,
    (
        ("start", 0, say("Stand at the start.")),
        ("goal", 0, say("Until this is the goal:")),
        ("moves", 1, say("Try each of its moves.")),
        ("add", 1, say("Keep only the least estimate.")),
        ("dry", 1, say("If that is no lower, it is stuck.")),
        ("take", 1, say("Otherwise, go there.")),
    ),
    Words(
        frontier=say("Next"),
        order=say("never more than one"),
        begin=say("The climb begins at {state}, where the estimate is {h}. Press Step."),
        take=say("The climb is at {state}, where the estimate is {h}."),
        joins=say("Its estimate of {h} is the least, and lower than here, so it is next."),
        cut=say("Its estimate of {h} is cut off: only the least is kept, and only if it is lower than here."),
        cut_tally=say("Moves cut off for good: {n}."),
        take_rule=say("Only one state is ever waiting."),
        keep_question=say("Which child of {state} does the climb go to, if any?"),
        keep_rule=say("The one with the least estimate, if that is below {h}. In a tie, the first of them."),
        paper_frontier=say("Next"),
        paper_take=say("Take the one state that is waiting."),
        paper_stop=OWN_ROUTE.words["paper_stop"],
        paper_moves=say(
            "Try each move. Keep the first child with the least estimate, "
            "h, if that is lower than this state's. Cut off the rest."
        ),
    ),
)

BEAM = Listing(
    """
    start |    width = $beam
    start |    layer = [(problem.start, None, [])]
    dry   |    while layer:
          |        children = []
    take  |        for state, trail, route in layer:
    goal  |            if problem.is_goal(state):
    goal  |                return moves_of(trail)
    moves |            route = route + [state]  # Its children share this.
    moves |            for move, child, cost in problem.moves(state):
    skip  |                if child not in route:
    add   |                    children.append((child, (trail, move), route))
    drop  |        children.sort(key=lambda entry: problem.estimate(entry[0]))
    drop  |        layer = children[:width]
          |    return None
    """,
    (
        ("start", 0, say("The first layer is the start.")),
        ("dry", 0, say("While the layer is not empty:")),
        ("take", 1, say("Take each of its states:")),
        ("goal", 2, STOP[2]),
        ("skip", 2, _SKIP[2]),
        ("add", 2, say("Put the rest in the next layer.")),
        ("drop", 1, say("Keep the few with the least estimate.")),
    ),
    NO_CYCLES.words
    | Words(
        dropped=say("A layer keeps only its best {beam}, so the search cuts off {state}."),
        paper_note=say(
            "Before you begin a layer, keep only the {beam} with the least estimates, "
            "or in a tie those on the left. Cross out the rest."
        ),
    ),
)
