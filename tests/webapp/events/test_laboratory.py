import json

from webapp.cli.main import main

EDGES = "S-A:1,S-B:4,A-B:2,A-C:5,B-C:2,B-D:7,C-D:3,C-G:7,D-G:2"
TRUTH = "S:10,A:9,B:7,C:5,D:2"


def graph(estimates="S:7,A:8,B:1,C:4,D:2"):
    return {"puzzle": "graph", "parameters": {"edges": EDGES, "estimates": estimates}}


def marks(page, estimates, **more):
    return {each["name"]: each["done"] for each in page.ask("audit", **graph(estimates), **more)["exercises"]}


def test_the_known_example_is_admissible_inconsistent_and_goes_wrong_at_b(page, capsys):
    audit = page.ask("audit", **graph())
    assert (audit["admissible"]["holds"], audit["consistent"]["holds"]) == (True, False)
    assert [(fault["state"], *fault["marked"]) for fault in audit["faults"]] == [
        ("S", "B"),
        ("A", "B"),
        ("C", "B"),
    ]
    assert (audit["wrong"]["step"], audit["wrong"]["least"]) == (2, 10)
    assert (
        "it took B at a cost of 4" in audit["wrong"]["text"]
        and "A, on a cheapest route" in audit["wrong"]["text"]
    )
    assert sorted(point[:2] for point in audit["points"]) == [[0, 0], [2, 2], [5, 4], [7, 1], [9, 8], [10, 7]]
    assert page.ask("audit", **graph(), convention="aima")["wrong"] is None

    assert main(["audit", "graph", "--edges", EDGES, "--estimates", "S:7,A:8,B:1,C:4,D:2"]) == 0
    assert audit["wrong"]["text"] in capsys.readouterr().out


def test_a_weight_trades_work_for_cost_and_loses_the_claim(page):
    trials = [page.ask("trial", puzzle="graph", weight=weight) for weight in ("0", "1", "5")]
    assert [(each["expanded"], each["cost"], each["dearer"]) for each in trials] == [
        (12, 418, False),
        (5, 418, False),
        (3, 450, True),
    ]
    assert [each["text"].startswith("Best possible") for each in trials] == [True, True, False]


def test_the_fixed_opening_counts_on_both_sides_of_the_plot(page):
    audit = page.ask("audit", puzzle="handkerchief", parameters={"players": "5"})
    assert audit["consistent"]["holds"] and not audit["wrong"]
    assert sum(states for _, _, states, _ in audit["points"]) == 720
    assert not any(is_over for *_, is_over in audit["points"])


def test_dominance_is_among_admissible_estimates_only(page):
    rows = page.ask("estimates", puzzle="grid", parameters={"grid": "S.../..../...G", "steps": "8"})["rows"]
    assert {row["name"]: row["dominates"] for row in rows} == {
        "zero": [],
        "chebyshev": ["zero"],
        "euclidean": ["zero", "chebyshev"],
        "octile": ["zero", "chebyshev", "euclidean"],
        "manhattan": [],
    }
    assert rows[-1]["admissible"] is False


def test_exercises_are_marked(page):
    assert marks(page, "none") == {"inconsistent": False, "wrong": False}
    assert marks(page, "A:9") == {"inconsistent": True, "wrong": True}
    assert marks(page, "A:9", convention="aima")["wrong"] is False
    assert marks(page, "A:20") == {"inconsistent": False, "wrong": True}
    assert marks(page, TRUTH) == {"inconsistent": False, "wrong": False}
    for estimate, done in (176, False), (200, True):
        romania = page.ask("set-estimates", puzzle="graph", typed={"Fagaras": str(estimate)})
        assert page.ask("audit", puzzle="graph", **romania)["exercises"][-1]["done"] is done


def test_no_exercise_is_set_that_cannot_be_done(page):
    audit = page.ask("audit", puzzle="graph", parameters={"edges": "S>G:3"})
    assert [each["name"] for each in audit["exercises"]] == []
    for edges, goal, points in ("S>A,G>A", "G", [[0, 0, 1, False]]), ("S-A", "none", []):
        audit = page.ask("audit", puzzle="graph", parameters={"edges": edges, "goal": goal})
        assert (audit["exercises"], audit["points"], audit["wrong"]) == ([], points, None)


def test_estimates_are_set_by_hand_and_bad_ones_are_named(page):
    assert page.ask("set-estimates", **graph(), typed={"B": "6.5"})["parameters"]["estimates"].startswith(
        "A:8,B:6.5,"
    )
    assert "“B” is negative" in page.ask("set-estimates", **graph(), typed={"B": "-1"})["error"]["text"]
    assert page.ask("audit", puzzle="rabbit")["error"]["code"] == "no-estimate"


def test_a_vertex_that_the_start_does_not_lead_to_is_checked_too(page, capsys):
    parameters = {"edges": "S>A:1,A>G:2,B>G:1", "estimates": "B:50"}
    reply = page.ask("audit", puzzle="graph", parameters=parameters)
    assert (reply["admissible"]["holds"], reply["consistent"]["holds"]) == (False, False)
    assert reply["faults"][0]["text"] == "At B, the estimate is 50, but the true cost to go is 1."
    assert {"state": "B", "h": 50, "true": 1} in reply["byHand"]
    assert main(["audit", "graph", *(f"--{key}={value}" for key, value in parameters.items()), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["admissible"], found["states"], found["drops"]) == (False, 4, [{"from": "B", "to": "G"}])
    # No search can meet B, so A* is still sure of its route.
    assert (
        main(["solve", "graph", "--edges", parameters["edges"], "--estimates=B:50", "--algorithm=astar"]) == 0
    )
    assert "Best possible" in capsys.readouterr().out
