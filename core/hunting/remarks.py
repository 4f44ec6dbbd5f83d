"""What can be said of a failing program in any language, from its runs and its text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import reduce
from typing import Any

from core.debugging.compare import WRONG
from core.debugging.stress import CRASH, Report, Trial
from core.problem import Problem
from core.running.source import Language, Source
from core.text.language import Message, Speaker
from core.text.markup import quote
from core.watching.recording import Recording

__all__: list[str] = []

BY_CHANCE = 0.002  # a trait is told only if all failures would share it less often than this
_OPENS_A_FILE = re.compile(
    r"""^[^#/\n]*(?:\b(?:f?re|f)?open|[iI]fstream\s*\w*|File(?:InputStream|Reader)?)\s*\(\s*r?["'](?!/dev/)([^"'\n]+)["']""",
    re.MULTILINE,
)
_JAVA_HABITS = {
    "string_equals": (r'[=!]=\s*"|"\s*[=!]=', {"expects_r", "never_turns", "absolute_turns"}),
    "array_contains": (r"\.contains\(\s*new\s+int\s*\[", {"no_body_check", "never_grows"}),
}


def shared_trait(problem: Problem[Any], trials: Sequence[Trial]) -> Message | None:
    """The rarest trait that every failing input has."""
    traits = [(trial.solved, problem.kit.lens.traits(trial.case)) for trial in trials]
    failing = [own for solved, own in traits if not solved]
    shared = [key for key in failing[0] if all(own[key] for own in failing)] if failing else []
    share = {key: sum(own[key] for _, own in traits) / len(traits) for key in shared}
    telling = [key for key in shared if share[key] < 0.85 and share[key] ** len(failing) < BY_CHANCE]
    if not telling or len(failing) < 3:
        return None
    trait = Message(problem.key(f"trait.{min(telling, key=share.__getitem__)}"))
    return Message("clue.trait", trait=trait, count=len(trials))


def nearest_passing(problem: Problem[Any], failure: Trial, trials: Sequence[Trial]) -> Any | None:
    text, weight = problem.write(failure.case), problem.cases.weight

    def distance(case: Any) -> tuple[float, int]:
        likeness = SequenceMatcher(None, text.split(), problem.write(case).split(), autojunk=False).ratio()
        return -likeness, sum(abs(a - b) for a, b in zip(weight(case), weight(failure.case), strict=True))

    passing = [each.case for each in trials if each.solved and len(problem.write(each.case)) < 120]
    return min(passing, key=distance, default=None) if len(text) < 120 else None


def habits(source: Source, report: Report) -> Iterator[tuple[int, Message]]:
    """Lines that are known to cause what was seen."""
    assert report.failure is not None
    trials = report.trials
    ignores_its_input = len({(each.run.output, each.run.failure) for each in trials}) == 1
    guarded = re.sub(
        r"(?s)#\s*if[^\n]*(?:BOJ|ONLINE_JUDGE|LOCAL|DEBUG).*?#\s*endif",
        lambda found: "\n" * found[0].count("\n"),
        source.text,
    )
    for match in _OPENS_A_FILE.finditer(guarded):
        line = guarded.count("\n", 0, match.end()) + 1
        is_output = re.search(r"""stdout|["']w""", source.line(line))
        if (
            match[1] in report.failure.run.errors
            or ignores_its_input
            or not any(each.solved for each in trials)
        ):
            yield (
                line,
                Message(
                    "clue.writes_file" if is_output else "clue.reads_file", name=quote(match[1]), line=line
                ),
            )
            return
    if source.language is Language.JAVA and report.failure.kind in (WRONG, CRASH):
        for key, (sign, fitting) in _JAVA_HABITS.items():
            found = (
                number
                for number, text in enumerate(source.text.split("\n"), 1)
                if re.search(sign, text.partition("//")[0])
            )
            if (line := next(found, 0)) and fitting & set(report.behaves_like):
                yield line, Message(f"clue.{key}", line=line)


def stuck_at(recording: Recording) -> list[int]:
    """The first and the last line of what a run that didn't end was going round in."""
    lines = sorted({event.line for event in recording.events[-300:]})
    return list(dict.fromkeys([*lines[:1], *lines[-1:]])) if recording.ending == "stopped" else []


def tell_test(source: Source, recording: Recording, index: int, say: Speaker) -> str:
    """How a test came out, and what it was looking at."""
    event, values = recording.events[index], recording.values_before(index)
    text = source.line(event.line)
    seen = dict(
        filter(None, (_looked_up(each, values) for each in re.findall(r"\w+(?:\[[^\[\]]+\])+", text)))
    )
    for name in dict.fromkeys(re.findall(r"(?<![.\w])[^\W\d]\w*(?![\w\[(.])", text)):
        if type(values.get(name)) is int and len(seen) < 4:
            seen[name] = values[name]
    outcome = (
        say(f"clue.test.{str(event.test).lower()}", line=event.line) if isinstance(event.test, bool) else ""
    )
    listed = ", ".join(quote(f"{name} = {value}") for name, value in seen.items())
    return " ".join(
        filter(None, [outcome, say("clue.values", line=event.line, values=listed) if seen else ""])
    )


def _looked_up(subscript: str, values: Mapping[str, Any]) -> tuple[str, object] | None:
    name, *indexes = re.findall(r"[^\[\]]+", subscript)
    with suppress(LookupError, TypeError, ValueError):
        numbers = [_sum(index, values) for index in indexes]
        value = reduce(lambda table, index: table[index], numbers, values[name])
        if min(numbers) >= 0 and isinstance(value, int | str):
            return name + "".join(f"[{number}]" for number in numbers), value
    return None


def _sum(expression: str, values: Mapping[str, Any]) -> int:
    """An index such as `nx - 1`."""
    terms = re.findall(r"([-+]?)([^-+]+)", expression.replace(" ", ""))
    return sum((-1 if sign == "-" else 1) * int(values.get(term, term)) for sign, term in terms)
