"""The spiral problem's record."""

from typing import TYPE_CHECKING

from core.problem import Kit, Problem
from core.problems.spiral.board import show
from core.problems.spiral.parse import parse, write
from core.problems.spiral.rules import Spiral, judge_output
from core.topic import Topic

if TYPE_CHECKING:
    from core.kind import Kind


def _kit() -> Kit[Spiral]:
    from core.problems.spiral.build import BUILD
    from core.problems.spiral.cases import CASES, CHECKS
    from core.problems.spiral.lens import LENS
    from core.problems.spiral.mistakes import MISTAKES

    return Kit(CASES[1913], MISTAKES, LENS, CHECKS, build=BUILD)


def _kinds() -> tuple["Kind", ...]:
    from core.problems.spiral.questions import KINDS

    return KINDS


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
    load_kit=_kit,
)
SPIRAL_TOPIC = Topic("spiral", (SPIRAL,), _kinds)
