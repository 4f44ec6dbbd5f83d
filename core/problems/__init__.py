"""The list of problems."""

from typing import Any

from core.problem import Problem
from core.problems.snake.problem import SNAKE
from core.problems.spiral.problem import SPIRAL
from core.problems.stones.problem import FAMILY
from core.text.language import Refusal
from core.text.markup import quote

PROBLEMS: tuple[Problem[Any], ...] = (SNAKE, SPIRAL, *FAMILY)

# The problems that are taught by name. The others are their relatives, known by number.
TOPICS = {problem.topic: problem for problem in PROBLEMS if problem.names}


def find_problem(name: str) -> Problem[Any]:
    wanted = "".join(name.lower().split())
    for problem in PROBLEMS:
        if wanted in (str(problem.number), *problem.names):
            return problem
    known = ", ".join([*TOPICS, *(str(problem.number) for problem in PROBLEMS)])
    raise Refusal("error.unknown_problem", found=quote(name), known=known)
