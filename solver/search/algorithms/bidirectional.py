"""Breadth-first search from both ends at once."""

from solver.search.algorithm import Algorithm
from solver.search.facts import MEETS, NEW, TAKEN, Facts, Node, Subject, root
from solver.search.frontiers import Frontier, Queue
from solver.search.loop import Loop
from solver.search.loops import IF_UNSEEN
from solver.search.promises import FEWEST_MOVES
from solver.search.words import Words
from solver.text import say


def bidirectional(problem: Subject, forward: Frontier) -> Facts:
    """Grow the smaller side by one whole layer, until the two sides touch."""
    forward.add(start := root(problem))
    yield NEW, start
    if problem.is_goal(start.state):
        yield TAKEN, start
        return start
    ahead, behind = {start.state: start}, {goal: Node(goal) for goal in problem.goals()}
    backward = Queue(behind.values())
    for goal in backward:
        yield NEW, goal
    sides = (forward, problem.moves, ahead, behind), (backward, problem.moves_into, behind, ahead)
    while forward and backward:
        queue, moves, seen, other = sides[len(forward) > len(backward)]
        for _ in range(len(queue)):  # Only whole layers make the first meeting a shortest route.
            node = queue.take()
            yield TAKEN, node
            for move, state, cost in moves(node.state):
                if state not in seen:
                    seen[state] = child = Node(state, node, move, node.g + cost)
                    if state in other:
                        yield MEETS, child
                        return _joined(ahead[state], behind[state])
                    queue.add(child)
                    yield NEW, child
    return None


def _joined(node: Node, back: Node) -> Node:
    """Carry on from the meeting, along the way that the goal's side came."""
    while back.parent:
        node = Node(back.parent.state, node, back.move, node.g + back.g - back.parent.g)
        back = back.parent
    return node


LOOP = Loop(
    bidirectional,
    """
    start |    if problem.is_goal(problem.start):
          |        return []
    start |    ahead = {problem.start: []}
    start |    behind = {goal: [] for goal in problem.goals()}
    start |    queues = deque(ahead), deque(behind)
    dry   |    while all(queues):
          |        if len(queues[0]) <= len(queues[1]):
          |            queue, seen, moves = queues[0], ahead, problem.moves
          |        else:
          |            queue, seen, moves = queues[1], behind, problem.moves_into
    take  |        for _ in range(len(queue)):
    take  |            state = queue.popleft()
    moves |            for move, child, cost in moves(state):
    skip  |                if child not in seen:
    add   |                    seen[child] = seen[state] + [move]
    add   |                    queue.append(child)
    goal  |                    if child in ahead and child in behind:
    goal  |                        return ahead[child] + behind[child][::-1]
          |    return None
    """,
    (
        ("start", 0, say("Begin a queue at each end.")),
        ("dry", 0, say("While both have states waiting:")),
        ("take", 1, say("Take the shorter queue's layer.")),
        ("moves", 1, say("Try each move of each state:")),
        ("goal", 2, say("If the sides touch, stop.")),
        ("skip", 2, say("If it is new to this side:")),
        ("add", 3, "plain_add"),
    ),
    IF_UNSEEN.words
    | Words(
        frontier=say("Start's queue"),
        frontier_back=say("Goal's queue"),
        begin=say("One queue begins at the start, {state}, and the other at the goal. Press Step."),
        begin_goals=say(
            "One queue begins at the start, {state}; the other, at each way of ending on the goal. "
            "Press Step."
        ),
        take=say("From the start's queue: {state}."),
        take_back=say("From the goal's queue, working backward: {state}."),
        first_rule=say("The shorter queue goes first, or the start's if they are level. Oldest first."),
        take_rule=say(
            "Is any of the start's layer {layer} left? Take the oldest. If not, take the oldest of the "
            "shorter queue, or of the start's if they are level."
        ),
        take_rule_back=say(
            "Is any of the goal's layer {layer} left? Take the oldest. If not, take the oldest of the "
            "shorter queue, or of the start's if they are level."
        ),
        not_side=say(
            "Not that side. A side always finishes its layer. Only then are the queues compared: "
            "the start's holds {start}, and the goal's {goal}."
        ),
        keep_question=say("Which children of {state} are new to the start's side?"),
        keep_question_back=say("Which states before {state} are new to the goal's side?"),
        keep_rule=say("If the other side has seen one, the two searches meet there."),
        paper_take=say(
            "The side with the shorter queue (the start's, on a tie) does one whole layer: "
            "every state now waiting there, from the left."
        ),
        paper_stop=say("Stop as soon as a child is one that the other side has seen."),
    ),
    reopens=False,
)

BIDIRECTIONAL = Algorithm(
    "bidirectional",
    say("Bidirectional BFS"),
    lambda problem, rules: Queue(),
    LOOP,
    FEWEST_MOVES,
    why=say("The two sides grew in whole layers, so any shorter route would have met sooner."),
    applies=lambda problem: problem.is_reversible,
    refusal=say("this puzzle's moves cannot be run backward from the goal"),
)
