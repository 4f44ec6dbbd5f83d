"""Inputs from a generator in plain Python. It only ever runs in the sandbox."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from core.description.described import Described
from core.description.plans import Input, Plan
from core.description.read import MAX_INPUT, Misfit
from core.description.simpler import cuts, patches
from core.sandbox.engines import Sandbox
from core.sandbox.languages import Language, Source
from core.sandbox.run import Limits, Verdict
from core.sandbox.workspace import GUEST
from core.text.language import Message, Refusal
from core.text.markup import quote

__all__: list[str] = []

LIMITS = Limits(20, 700, MAX_INPUT)
SMALL_SECONDS = 3
MOST_DRAWS = 1_200_000
FIRST_TRIES = 6  # after which a generator that has printed nothing is given up on
MOST_STALLS = 3  # times that it may run out of time on a small input
COUNT_DRAWS = 6  # a place that draws no more often may be drawing counts

Streams = Mapping[str, Sequence[int]]  # by their places in the code


class Trail(NamedTuple):
    streams: Streams
    simplest: Mapping[str, int]
    edit: int = 0  # that gave it


class Generator:
    """Every smaller input is one that the generator printed, so it is as valid as the generator is right."""

    counts = ("1", "2")  # the first two places that draw

    def __init__(self, code: str, described: Described | None, sandbox: Sandbox, folder: Path) -> None:
        """A description, if there is one, checks what it prints."""
        self._code, self._described = code, described
        self._program = sandbox.prepare(
            Source(Language.PYTHON, (GUEST / "steering.py").read_text("utf-8")), LIMITS, folder
        )
        self._why, self._stalls = Message("generator.silent"), 0

    def close(self) -> None:
        self._program.close()

    def try_out(self) -> None:
        """Raises a Refusal unless it prints an input."""
        if not any(self.make(Plan(seed, size=2 * seed)) for seed in range(FIRST_TRIES)):
            raise Refusal(self._why.key, **self._why.values)

    def make(self, plan: Plan) -> Input | None:
        made = self._run(plan, None)
        return made and replace(made, plan=plan)

    def smaller(self, case: Input) -> Iterator[Input]:
        trail = case.trail
        if not isinstance(trail, Trail):
            return
        numbered, seen = list(enumerate(_edited(trail))), {case}
        for number, (is_cut, streams) in [*numbered[trail.edit :], *numbered[: trail.edit]]:
            if (made := self._run(Plan(0), streams)) and made not in seen:
                seen.add(made)
                yield replace(made, trail=made.trail._replace(edit=0 if is_cut else number))

    def _run(self, plan: Plan, streams: Streams | None) -> Input | None:
        if self._stalls >= MOST_STALLS:
            return None
        request = {
            **{name: getattr(plan, name) for name in ("seed", "size", "scale")},
            "style": plan.style and plan.style.name,
            "least": sorted(plan.least),
            "cells": min(plan.cells, MOST_DRAWS),
            "source": self._code,
            "streams": streams,
        }
        run = self._program.run(json.dumps(request), LIMITS.seconds if plan.scale else SMALL_SECONDS)
        text, _, result = run.output.rpartition("\n")
        if run.failure is Verdict.TIMEOUT:
            self._stalls, self._why = self._stalls + 1, Message("generator.slow", seconds=SMALL_SECONDS)
        try:  # its last line is the generator's to forge
            told = json.loads(result)
            if "error" in told:
                self._why = Message(
                    "generator.crashed", line=int(told["line"]), error=quote(str(told["error"]), 200)
                )
                return None
            drawn = {str(site): [(int(a), int(b)) for a, b in draws] for site, draws in told["drawn"].items()}
            trail = Trail(
                {site: [a for a, _ in draws] for site, draws in drawn.items()},
                {site: draws[0][1] for site, draws in drawn.items()},
            )
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
            return None
        return self._checked(text.rstrip() + "\n", trail) if text.strip() else None

    def _checked(self, text: str, trail: Trail) -> Input | None:
        try:
            return replace(self._described.check(text) if self._described else Input(text), trail=trail)
        except Misfit as misfit:
            self._why = Message("generator.misfit", why=misfit.message)
            return None


def _edited(trail: Trail) -> Iterator[tuple[bool, Streams]]:
    """Each with whether it takes entries out."""
    streams = trail.streams
    longest = max(map(len, streams.values()), default=0)
    for site, values in streams.items():
        for place, count in enumerate(values if len(values) <= COUNT_DRAWS else ()):
            for less, at in cuts(count, trail.simplest[site]) if 0 < count <= 2 * longest + 2 else ():
                lowered = {site: [*values[:place], count - less, *values[place + 1 :]]}
                rows = {name: _without_rows(each, count, less, at) for name, each in streams.items()}
                columns = {name: _without_columns(each, count, less, at) for name, each in streams.items()}
                yield from (
                    (True, each | lowered) for each in ([rows] if rows == columns else [rows, columns])
                )
    for site, values in streams.items():
        for patch in patches(values, trail.simplest[site]):
            yield False, {**streams, site: [patch.get(at, each) for at, each in enumerate(values)]}


def _without_rows(values: Sequence[int], count: int, less: int, at: int) -> Sequence[int]:
    """If the stream seems to have some values for each of the entries, or for all but one."""
    each = 1 if len(values) == count - 1 else len(values) // count if len(values) % count == 0 else 0
    return [*values[: at * each], *values[(at + less) * each :]]


def _without_columns(values: Sequence[int], count: int, less: int, at: int) -> Sequence[int]:
    if len(values) % count:
        return _without_rows(values, count, less, at)
    return [each for place, each in enumerate(values) if not at <= place % count < at + less]
