"""The chooser answers, answers and offers, asks, or names the cause."""

import pytest

from solver.files.formats import Fit, Format, Parsed, Question, choose
from solver.text import BadInput, say


def form(name, fit, read):
    return Format(name, say(name), lambda _: fit, lambda text: Parsed(read(text)))


def refuse(_):
    raise BadInput("cause", "The cause.")


def test_the_best_fit_answers_and_the_lesser_is_offered():
    forms = [form("up", Fit.POSSIBLE, str.upper), form("low", Fit.PLAIN, str.lower), form("no", Fit.NO, str)]
    account = choose(forms, "Ab")
    assert (account.thing, [alternative.options for alternative in account.alternatives]) == (
        "ab",
        [{"format": "up"}],
    )
    taken = choose(forms, "Ab", "up")
    assert (taken.thing, [alternative.options for alternative in taken.alternatives]) == (
        "AB",
        [{"format": "low"}],
    )


def test_equal_fits_ask_only_if_they_differ():
    forms = [form("up", Fit.LIKELY, str.upper), form("low", Fit.LIKELY, str.lower)]
    assert choose([*forms, form("bad", Fit.LIKELY, refuse)], "12") == Parsed("12", alternatives=[])
    with pytest.raises(Question) as asked:
        choose(forms, "Ab")
    assert [options for _, options in asked.value.choices] == [{"format": "up"}, {"format": "low"}]


def test_a_worse_fit_does_not_answer_for_a_better_one_that_fails():
    with pytest.raises(BadInput, match="The cause"):
        choose([form("bad", Fit.PLAIN, refuse), form("any", Fit.POSSIBLE, str)], "Ab")


def test_an_unknown_format_is_told_the_known_ones():
    with pytest.raises(BadInput, match="one of up, not “down”"):
        choose([form("up", Fit.PLAIN, str.upper)], "Ab", "down")
