"""Freshly drawn rules and positions, from easy to hard."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from core.problems.stones.piles import is_won
from core.problems.stones.rules import Rules

__all__ = ["STAGES", "draw_position", "draw_rules"]


class Stage(NamedTuple):
    moves: int  # how many
    among: range
    sizes: range
    piles: int = 1
    with_one: bool = True  # whether taking one is always among them
    last_wins: bool = True


STAGES = (
    Stage(2, range(2, 5), range(6, 13)),
    Stage(2, range(4, 9), range(11, 20)),
    Stage(3, range(2, 7), range(12, 21)),
    Stage(2, range(2, 8), range(15, 26), with_one=False),
    Stage(3, range(2, 8), range(18, 30), with_one=False),
    Stage(2, range(2, 7), range(12, 21), last_wins=False),
    Stage(3, range(2, 8), range(18, 30), last_wins=False),
    Stage(4, range(2, 10), range(24, 40), with_one=False),
    Stage(2, range(2, 5), range(4, 11), piles=2),
    Stage(3, range(2, 7), range(6, 16), piles=2),
    Stage(2, range(2, 7), range(4, 13), piles=3),
    Stage(3, range(2, 8), range(7, 19), piles=3),
)
DUEL = Stage(3, range(2, 8), range(15, 31))


def draw_rules(stage: Stage, rng: Random) -> Rules:
    """Never 9657's, whose pattern is known, nor only odd moves, with which no choice matters."""
    while True:
        moves = [1] * stage.with_one + rng.sample(stage.among, stage.moves - stage.with_one)
        rules = Rules(tuple(sorted(moves)), stage.last_wins)
        if rules != Rules() and any(take % 2 == 0 for take in moves):
            return rules


def draw_position(stage: Stage, rng: Random) -> tuple[Rules, tuple[int, ...]]:
    """Either side is as likely to have the win, so a habit of starting earns nothing."""
    first_wins = rng.random() < 0.5

    def candidates() -> Iterator[tuple[Rules, tuple[int, ...]]]:
        while True:
            yield draw_rules(stage, rng), tuple(sorted(rng.sample(stage.sizes, stage.piles)))

    return next(each for each in candidates() if is_won(*each) == first_wins)
