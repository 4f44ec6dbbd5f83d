"""The records of the stone games."""

from functools import partial

from core.problem import Problem
from core.problems.stones.board import show
from core.problems.stones.parse import parse, write
from core.problems.stones.rules import BOJ, Pile, winner

FAMILY: tuple[Problem[Pile], ...] = tuple(
    Problem(
        number=number,
        topic="stones",
        names=("stones", "돌게임", "돌게임3") if number == 9657 else (),
        time_limit=1,
        samples=(Pile(6, rules),),
        parse=partial(parse, problem=number),
        write=write,
        output=lambda pile: [winner(pile)],
        show=show,
    )
    for number, (rules, _) in BOJ.items()
)
