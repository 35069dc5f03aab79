"""How the courses' loops are shown to a class: as Python, in plain words, and in sentences."""

from solver.search.words import Listing, PlainLine, Words
from solver.text import say

# Lines that most loops share.
START: PlainLine = "start", 0, "plain_start"
WHILE: PlainLine = "dry", 0, say("While any state is waiting:")
TAKE: PlainLine = "take", 1, "plain_take"
STOP: PlainLine = "goal", 1, say("If it is the goal, stop.")
TRY: PlainLine = "moves", 1, say("Try each of its moves:")
IF_NEW: PlainLine = "skip", 2, say("If it gives a new state:")
ADD: PlainLine = "add", 3, "plain_add"
ADD_EVERY: PlainLine = "add", 2, "plain_add"

STOP_ON_PAPER = say("If it is the goal, or nothing is left to take, stop.")

UNSEEN = Listing(
    """
    start |    $create
    start |    seen = {problem.start}
    dry   |    while $frontier:
    take  |        $take
    goal  |        if problem.is_goal(state):
    goal  |            return moves_of(trail)
    moves |        for move, child, cost in $moves:
    skip  |            if child not in seen:
    add   |                seen.add(child)
    add   |                $cost
    add   |                $add
          |    return None
    """,
    (START, WHILE, TAKE, STOP, TRY, IF_NEW, ADD),
    Words(
        skipped=say("It was already seen at step {step}, so it is skipped."),
        skipped_start=say("The search began there, so it is skipped."),
        keep_question=say("Which children of {state} are new?"),
        keep_rule=say(
            "A child is new if it is not in the seen set. "
            "If two moves give the same child, only the first counts."
        ),
        paper_stop=STOP_ON_PAPER,
        paper_moves=say("Try each move. A new child joins on the right. Write one seen before in brackets."),
    ),
)

FORGETFUL = Listing(
    UNSEEN.code.replace("{problem.start}", "{problem.start[:2]}")
    .replace("child not", "child[:2] not")
    .replace("(child)", "(child[:2])"),
    UNSEEN.plain,
    UNSEEN.words,
)

EARLY_GOAL = Listing(
    """
    start |    if problem.is_goal(problem.start):
          |        return []
    start |    $create
    start |    seen = {problem.start}
    dry   |    while $frontier:
    take  |        $take
    moves |        for move, child, cost in $moves:
    skip  |            if child not in seen:
    goal  |                if problem.is_goal(child):
    goal  |                    return moves_of((trail, move))
    add   |                seen.add(child)
    add   |                $add
          |    return None
    """,
    (START, WHILE, TAKE, TRY, IF_NEW, ("goal", 3, say("If that is the goal, stop.")), ADD),
    UNSEEN.words
    | Words(paper_stop=say("Stop as soon as a child is the goal, or when nothing is left to take.")),
)

CHEAPER = Listing(
    """
    start |    $create
    start |    best = {problem.start: 0}
    dry   |    while $frontier:
    take  |        $take
          |        if g > best[state]:
          |            continue  # Beaten since it joined.
    goal  |        if problem.is_goal(state):
    goal  |            return moves_of(trail)
    moves |        for move, child, cost in $moves:
    moves |            $cost
    skip  |            if child not in best or new_g < best[child]:
    add   |                best[child] = new_g
    add   |                $add
          |    return None
    """,
    (START, WHILE, TAKE, STOP, TRY, ("skip", 2, say("If it is new, or now cheaper:")), ADD),
    Words(
        skipped=say("This route costs {g}, and one that costs {before} is already known, so it is skipped."),
        keep_question=say("Which children of {state} are new or cheaper?"),
        keep_rule=say(
            "A child is new if it is not in the seen set, "
            "and cheaper if it now costs less than the seen set says."
        ),
        paper_stop=UNSEEN.words["paper_stop"],
        paper_moves=UNSEEN.words["paper_moves"],
        paper_note=say(
            "But if its cost so far, g, is lower than before, "
            "it leaves its old place and joins again on the right."
        ),
    ),
)

KEEPING_BEATEN = Listing(
    "\n".join(line for line in CHEAPER.code.splitlines() if "g > best" not in line and "Beaten" not in line),
    CHEAPER.plain,
    CHEAPER.words
    | Words(
        joins_again=say("This route is cheaper, so it joins again with a cost of {g} so far."),
        paper_note=say(
            "But if its cost so far, g, is lower than before, it joins again on the right. "
            "Any older copy stays, and is expanded in its turn."
        ),
    ),
)

TREE = Listing(
    """
    start |    $create
    dry   |    while $frontier:
    take  |        $take
    goal  |        if problem.is_goal(state):
    goal  |            return moves_of(trail)
    moves |        for move, child, cost in $moves:
    add   |            $cost
    add   |            $add
          |    return None
    """,
    (START, WHILE, TAKE, STOP, TRY, ADD_EVERY),
    Words(
        paper_stop=STOP_ON_PAPER,
        paper_moves=say("Try each move. Every child joins on the right, even one seen before."),
    ),
)

CLOSED = Listing(
    """
    start |    $create
    start |    closed = set()
    dry   |    while $frontier:
    take  |        $take
    drop  |        if state in closed:
    drop  |            continue
    goal  |        if problem.is_goal(state):
    goal  |            return moves_of(trail)
    take  |        closed.add(state)
    moves |        for move, child, cost in $moves:
    add   |            $cost
    add   |            $add
          |    return None
    """,
    (START, WHILE, TAKE, ("drop", 1, say("If it was taken before, drop it.")), STOP, TRY, ADD_EVERY),
    TREE.words
    | Words(
        dropped=say("Already expanded, so dropped: {state}."),
        drop_rule=say("Pass over any state that is already expanded: it is dropped when its turn comes."),
        paper_note=say(
            "A state is closed once it has been taken. "
            "When another copy of it comes out, cross that out and take again."
        ),
    ),
)

OWN_ROUTE = Listing(
    """
    start |    stack = [(problem.start, 0, None)]
    start |    route = {}
    dry   |    while stack:
    take  |        state, depth, trail = stack.pop()
    take  |        while len(route) > depth:
    take  |            route.popitem()  # Back up to its parent.
    take  |        route[state] = depth
    goal  |        if problem.is_goal(state):
    goal  |            return moves_of(trail)
    moves |        for move, child, cost in $moves:
    skip  |            if child not in route:
    add   |                stack.append((child, depth + 1, (trail, move)))
          |    return None
    """,
    (START, WHILE, TAKE, STOP, TRY, ("skip", 2, say("If it is not on this route:")), ADD),
    Words(
        skipped=say("This route has been there already, so it is skipped."),
        keep_question=say("Which children of {state} go on the stack?"),
        keep_rule=say(
            "Skip a child only if it is on the current route. Keep any other, even one seen before."
        ),
        paper_stop=STOP_ON_PAPER,
        paper_moves=say(
            "Try each move. Write a child that is on the route to this state in brackets. "
            "Any other joins the stack, even one seen before."
        ),
    ),
)

NO_CYCLES = Listing(
    """
    start |    $create
    dry   |    while $frontier:
    take  |        $take
    goal  |        if problem.is_goal(state):
    goal  |            return moves_of(trail)
    moves |        route = route + [state]  # Its children share this.
    moves |        for move, child, cost in $moves:
    skip  |            if child not in route:
    add   |                $cost
    add   |                $add
          |    return None
    """,
    OWN_ROUTE.plain,
    OWN_ROUTE.words
    | Words(
        keep_question=say("Which children of {state} join the queue?"),
        paper_moves=say(
            "Try each move. Write a child that is on the route to this state in brackets. "
            "Any other joins on the right, even one seen before."
        ),
    ),
    # Each entry carries the states of its parent's route too.
    edits={
        ", None)]": ", None, [])]",
        "trail = ": "trail, route = ",
        "(trail, move)": "(trail, move), route",
    },
)

RECURSIVE = Listing(
    """
    start |    visited = set()
          |
          |    def visit(state, trail):
    take  |        visited.add(state)
    goal  |        if problem.is_goal(state):
    goal  |            return moves_of(trail)
    moves |        for move, child, cost in problem.moves(state):
    skip  |            if child not in visited:
    add   |                found = visit(child, (trail, move))
    add   |                if found is not None:
    add   |                    return found
    dry   |        return None  # Back up.
          |
    start |    return visit(problem.start, None)
    """,
    (
        ("start", 0, say("Visit the start. To visit a state:")),
        ("take", 1, say("Mark it as visited.")),
        STOP,
        TRY,
        ("skip", 2, say("If it is not yet visited:")),
        ("add", 3, say("Visit that, then carry on.")),
        ("dry", 1, say("With none left, back up.")),
    ),
    UNSEEN.words
    | Words(
        skipped=say("It is visited already, or has just joined, so it is skipped."),
        replaces=say(
            "It was waiting lower down. Now it will be visited from here, so it moves up the stack."
        ),
        replaces_note=say("moves up"),
        replaces_tally=say("Moving up the stack: {states}."),
        keep_question=say("Which children of {state} are not yet visited?"),
        keep_rule=say("A state is visited once it is taken. One that is only waiting moves up the stack."),
        paper_moves=say(
            "Try each move. Write a child that has been taken in brackets. Any other joins the stack."
        ),
        paper_note=say(
            "A child that is waiting already leaves its old place, so that no state is there twice."
        ),
    ),
)
