"""Serves the import paths of earlier releases. Nothing of ours uses them.

A name that only moved is found in its new module. One that changed shape has an adapter in this package.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

__all__: list[str] = []

# An old module, and where its names are now; the first that has a name counts.
MOVED = {
    "build": "released.running teaching.tutorial",
    "canvas": "boards.canvas",
    "grid": "boards.grid",
    "kind": "released.running teaching.question_kind",
    "problem": "model.problem",
    "puzzle": "released.puzzles teaching.code_puzzle teaching.code_questions",
    "replay": "model.replay",
    "settings": "host.settings",
    "topic": "model.topic",
    "debugging": "",
    "debugging.catalogue": "explain.mistakes released.debugging",
    "debugging.compare": "released.debugging judge.compare",
    "debugging.consult": "submission.diagnose",
    "debugging.crashes": "sandbox.errors",
    "debugging.diagnose": "explain.interview",
    "debugging.pasted": "submission.output",
    "debugging.report": "released.debugging findings.render submission.diagnose",
    "debugging.shrink": "judge.shrink",
    "debugging.stress": "released.hunting",
    "hunting": "",
    "hunting.child": "released.hunting",
    "hunting.clues": "released.hunting",
    "hunting.finding": "released.hunting",
    "practice.kind": "released.running teaching.question_kind",
    "problems.snake.mistakes": "released.debugging",
    "problems.snake.questions": "released.puzzles",
    "problems.spiral.questions": "released.puzzles",
    "problems.stones.questions": "released.puzzles",
    "problems.stones.board": "released.stones problems.stones.marks",
    "problems.stones.coach": "released.stones problems.stones.marks problems.stones.review",
    "running": "",
    "running.allowance": "released.running judge.limits",
    "running.build": "released.running sandbox.workspace",
    "running.engines": "released.running sandbox.engines",
    "running.runnable": "released.running",
    "running.runner": "released.running",
    "running.site": "released.running",
    "running.source": "released.running sandbox.languages submission.source",
    "teaching.puzzle": "released.puzzles teaching.code_puzzle teaching.code_questions",
    "terminal.program": "released.running",
    "terminal.runner": "released.running",
    "terminal.stress": "released.hunting",
    "watching": "",
    "watching.lens": "model.lens",
}
# An old name that several modules had, and what it is called where it is now.
RENAMED = {
    "core.problems.snake.questions.PUZZLE": "SNAKE",
    "core.problems.spiral.questions.PUZZLE": "SPIRAL",
    "core.problems.stones.questions.PUZZLE": "STONES",
}


class _OldPaths:
    """A finder and loader. A module that still exists is loaded as ever, and gains its former names."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        old = name.removeprefix("core.")
        if old == name or old not in MOVED:
            return None
        real = PathFinder.find_spec(name, path)
        if real and real.loader:
            real.loader_state, real.loader = real.loader, self  # type: ignore[assignment]
            return real
        return ModuleSpec(name, self, is_package=not MOVED[old])  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        if real := module.__spec__.loader_state:
            real.exec_module(module)
        homes = MOVED[module.__name__.removeprefix("core.")].split()

        def former(name: str) -> object:
            if name == "__all__" and not real:
                return [
                    each for home in homes for each in vars(import_module(f"core.{home}")) if each[0] != "_"
                ]
            new_name = RENAMED.get(f"{module.__name__}.{name}", name)
            for home in () if name.startswith("__") else homes:
                if hasattr(now := import_module(f"core.{home}"), new_name):
                    return getattr(now, new_name)
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = former


def serve_old_paths() -> None:
    sys.meta_path.insert(0, _OldPaths())
