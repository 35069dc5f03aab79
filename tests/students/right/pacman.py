"""In the style of Berkeley's projects: one loop, a closed set, and [] for no route."""

from fringes import Fringe


def graphSearch(problem, rank):
    fringe, closed = Fringe(rank), []
    fringe.push((problem.getStartState(), []))
    while fringe.entries:
        state, actions = fringe.pop()
        if problem.isGoalState(state):
            return actions
        if state not in closed:
            closed.append(state)
            for child, action, cost in problem.getSuccessors(state):
                fringe.push((child, actions + [action]))
    return []


def depthFirstSearch(problem):
    return graphSearch(problem, lambda entry, count: -count)


def uniformCostSearch(problem):
    return graphSearch(problem, lambda entry, count: problem.getCostOfActions(entry[1]))


def nullHeuristic(state, problem=None):
    return 0


def aStarSearch(problem, heuristic=nullHeuristic):
    return graphSearch(problem, lambda e, count: problem.getCostOfActions(e[1]) + heuristic(e[0], problem))


dfs, ucs, astar = depthFirstSearch, uniformCostSearch, aStarSearch
