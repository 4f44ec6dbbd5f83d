"""A problem file, where the terminal takes a problem's name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from core.added.files import MAX_UPLOAD, read_file
from core.added.problem import FIRST_ID, Solution
from core.added.seating import Added
from core.sandbox.engines import Engine, Sandbox, Unconfined
from core.submission.source import read_source
from core.terminal.solve import read
from core.text.language import Speaker

__all__: list[str] = []


@dataclass(frozen=True)
class ProblemFile:
    added: Added
    own: dict[Solution, Path]  # that the command line named, and that may run as its SOURCE does

    def engine_for(self, solution: Solution) -> Engine:
        """A file may be a stranger's, so the code in it only ever runs in the sandbox."""
        return Unconfined(self.own[solution]) if solution in self.own else Sandbox()


def load(name: str, say: Speaker, against: Sequence[str] = (), sandboxed: bool = False) -> ProblemFile:
    problem, inside = read_file(read(name, say, MAX_UPLOAD))
    inside = [
        replace(each, author=say("added.in_file", number=number)) for number, each in enumerate(inside, 1)
    ]
    named = {}
    for path in map(Path, against):
        source, _ = read_source(path)
        named[Solution(source.language, source.text, path.name)] = path
    return ProblemFile(Added(FIRST_ID, problem, [*named, *inside]), {} if sandboxed else named)
