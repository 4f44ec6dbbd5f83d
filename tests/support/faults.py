"""Wrong programs, each in a file NUMBER_anything whose fair lines end with the comment `fault`."""

import re
from typing import NamedTuple

from core.model.problem import Problem
from core.problems import find_problem
from core.sandbox.languages import Source
from core.submission.source import read_source
from tests.support.learners import PROGRAMS

FAULTS = PROGRAMS / "faults"


class Faulty(NamedTuple):
    problem: Problem
    source: Source
    fair: set[int]


def faulty(path):
    source, _ = read_source(path)
    numbered = enumerate(source.text.split("\n"), 1)
    fair = {number for number, line in numbered if re.search(r"(?://|#) fault$", line)}
    return Faulty(find_problem(path.name.partition("_")[0]), source, fair)
