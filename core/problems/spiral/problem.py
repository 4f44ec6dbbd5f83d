"""The spiral problem's record."""

from core.problem import Problem
from core.problems.spiral.board import show
from core.problems.spiral.parse import parse, write
from core.problems.spiral.rules import Spiral, judge_output

SPIRAL = Problem(
    number=1913,
    topic="spiral",
    names=("spiral", "달팽이"),
    time_limit=2,
    samples=(Spiral(7, 35),),
    parse=parse,
    write=write,
    output=judge_output,
    show=show,
)
