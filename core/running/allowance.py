"""What BOJ allows a program, by its language."""

from dataclasses import dataclass
from typing import Any

from core.problem import Problem
from core.running.source import Language

__all__ = ["Allowance", "allowance"]

MB = 1024 * 1024
UNKNOWN_MEMORY = 1024  # MB, for a command whose runtime may need any amount just to start


@dataclass(frozen=True)
class Allowance:
    seconds: float
    megabytes: int
    output: int  # bytes


def allowance(problem: Problem[Any], language: Language | None) -> Allowance:
    """A command of unknown language gets the time of the slowest."""
    time, memory = problem.time_limit, problem.memory_limit
    output = 2 * sum(map(len, problem.output(problem.cases.largest()))) + MB
    match language:
        case Language.C | Language.CPP:
            return Allowance(time, memory, output)
        case Language.JAVA:
            return Allowance(2 * time + 1, 2 * memory + 16, output)
        case Language.PYTHON:
            return Allowance(3 * time + 2, 2 * memory + 32, output)
    return Allowance(3 * time + 2, max(UNKNOWN_MEMORY, 2 * memory), output)
