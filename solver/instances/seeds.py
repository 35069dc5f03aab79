"""New puzzles from a seed, and the parameters that a seed or a shorthand stands for."""

from cachetools import LRUCache

from solver.fields import Field, Parameters, plain, whole_number
from solver.levels.pack import Dice, Recipe
from solver.puzzles import build, kind_of, pack_of
from solver.runtime.cache import shared
from solver.search import Budget, solve
from solver.text import BadInput, not_one_of, say

DIFFICULTIES = {"easy": say("Easy"), "medium": say("Medium"), "hard": say("Hard")}
LARGEST_SEED = 999_999_999
SEED_FIELDS = (
    Field("seed", say("Seed"), say("Make a new puzzle from this number. The same seed gives the same one.")),
    Field("difficulty", say("Difficulty"), say("Of a seed's puzzle: easy, medium (unless you say) or hard.")),
)

# Far inside the coach's budget, so that it can always name a new puzzle's best.
_TRIAL = Budget(states=20_000, moves=60_000)


@shared(LRUCache(256))
def generate(name: str, seed: int, difficulty: str) -> Parameters:
    """A puzzle that the search has solved, in a number of moves that suits the difficulty."""
    recipes = pack_of(name).recipes
    if not recipes:
        raise BadInput("no-generator", "{field}: this puzzle has no maker of new puzzles.", field="seed")
    if difficulty not in recipes:
        raise not_one_of("unknown-difficulty", "difficulty", difficulty, recipes)
    dice = Dice(seed * len(DIFFICULTIES) + list(DIFFICULTIES).index(difficulty))
    return draw(name, recipes[difficulty], dice)


def draw(name: str, recipe: Recipe, dice: Dice) -> Parameters:
    """The recipe's first candidate that the search approves of."""
    while True:
        if candidate := recipe.candidate(dice):
            puzzle = build(name, candidate)
            tried = recipe.on_trial(candidate) if recipe.on_trial else puzzle
            if recipe.fewest <= len(solve(tried, budget=_TRIAL).moves) <= recipe.most:
                return puzzle.parameters


def spell_out(name: str, given: Parameters) -> dict[str, str]:
    """The same parameters, with a seed or a shorthand replaced by those that it stands for."""
    spelled = dict(given)
    if "seed" in given or "difficulty" in given:
        seed = whole_number("seed", spelled.pop("seed", ""), 0, LARGEST_SEED)
        spelled.pop("difficulty", None)
        refuse_clash("seed", own_keys(name), given)
        return spelled | dict(generate(name, seed, difficulty_in(given)))
    for shorthand in pack_of(name).shorthands:
        if shorthand.field.name in given:
            refuse_clash(shorthand.field.name, shorthand.replaces, given)
            spelled |= shorthand.expand(spelled.pop(shorthand.field.name))
    return spelled


def difficulty_in(given: Parameters) -> str:
    return plain(given.get("difficulty", "medium")).lower()


def own_fields(name: str) -> tuple[Field, ...]:
    return *kind_of(name).fields, *(shorthand.field for shorthand in pack_of(name).shorthands)


def own_keys(name: str) -> tuple[str, ...]:
    """Every parameter that describes an instance outright, as a seed does not."""
    return *(field.name for field in own_fields(name)), "from"


def refuse_clash(key: str, replaced: tuple[str, ...], given: Parameters) -> None:
    for other in replaced:
        if other in given:
            raise BadInput(
                "clash", "{key} already decides {other}: give only one of them.", key=key, other=other
            )
