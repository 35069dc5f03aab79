"""Ladders: from a short list that is on show to the whole of English."""

from functools import partial

from solver.fields import Parameters
from solver.levels.pack import Dice, Level, Pack, Recipe
from solver.text import say
from solver.words import built_in


def _ladder(begin: str, end: str, words: str = "english") -> Parameters:
    return {"begin": begin, "end": end, "words": words}


def _climb(dice: Dice, letters: int, steps: int) -> Parameters | None:
    """Two everyday words that other everyday words join in so many steps. Rarer ones may be quicker."""
    begin = dice.pick(built_in("common").of_length(letters))
    seen, layer = {begin}, {begin}
    for _ in range(steps):
        layer = {word for near in layer for word in built_in("common").neighbours(near)} - seen
        seen |= layer
    return _ladder(begin, dice.pick(sorted(layer))) if layer else None


PACK = Pack(
    levels=[
        Level(say("A first ladder"), _ladder("cat", "dog", "bat,cot,cut,dog,dot,hat")),
        Level(say("The classic"), {}),
        Level(say("Blind alleys"), _ladder("sun", "hat", "bun,bus,but,fun,gum,hat,hum,hut,run,sum,sub")),
        Level(say("Any word you know"), _ladder("pig", "hen")),
        Level(say("Warming up"), _ladder("cold", "warm")),
        Level(say("Toss a coin"), _ladder("head", "tail")),
        Level(say("Change of pace"), _ladder("slow", "fast")),
        Level(say("Baking day"), _ladder("flour", "bread")),
        Level(say("Opposites"), _ladder("black", "white")),
        Level(say("Alchemy"), _ladder("stone", "money")),
    ],
    recipes={
        "easy": Recipe(partial(_climb, letters=3, steps=3), 3, 3),
        "medium": Recipe(partial(_climb, letters=4, steps=5), 5, 5),
        "hard": Recipe(partial(_climb, letters=5, steps=9), 7, 9),
    },
    invitation=say("Turn one word into another, a letter at a time."),
    poster=["hot"],
)
