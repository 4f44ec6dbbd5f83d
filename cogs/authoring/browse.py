"""The problems that the bot knows, by kind, and the card of one."""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from cogs.added.actions import BrowseKind, DebugProblem, ListProblems, ShowProblem
from cogs.findings.actions import RunCode
from cogs.lessons.actions import OpenLesson
from cogs.solvers.actions import SolveSample
from cogs.ui.replies import PRIMARY, Reply, button, in_rows, page_buttons
from core.model.problem import Problem
from core.onefile.index import Kind
from core.problems import Known, find_problem, known
from core.text.language import Speaker
from core.text.markup import block, copyable, fits_a_block, lines

PAGE = 16
SAMPLE_LINES = 25  # of an input and its output on a card


def _of_kind(kind: str) -> list[Known]:
    return sorted(each for each in known().values() if each.kind == kind)


def overview(passed: Collection[int], say: Speaker) -> str:
    rows = (
        say(
            "browse.row",
            kind=say(f"kind.{kind}"),
            passed=sum(each.number in passed for each in _of_kind(kind)),
            count=len(_of_kind(kind)),
        )
        for kind in Kind
    )
    return lines(say("browse.heading", count=len(known()), passed=len(known().keys() & passed)), *rows)


def kind_card(at: BrowseKind, passed: Collection[int], say: Speaker) -> Reply:
    """With code waiting, a problem's button runs it."""
    found = _of_kind(at.kind)
    pages = math.ceil(len(found) / PAGE)
    page = min(at.page, pages - 1)
    shown = found[page * PAGE : (page + 1) * PAGE]
    rows = [
        f"{'✅' if each.number in passed else '▫️'} {say(each.title)}{' 🎬' * each.has_replay}"
        for each in shown
    ]
    picks = [
        button(
            str(each.number),
            RunCode(submission_id=at.submission_id, problem=each.number)
            if at.submission_id
            else ShowProblem(problem=each.number),
        )
        for each in shown
    ]
    back = [] if at.submission_id else [button(say("button.all_kinds"), ListProblems(page=0))]
    turns = page_buttons(say, page, pages, lambda to: replace(at, page=to))
    end = say("debug.which_problem" if at.submission_id else "browse.legend")
    return Reply(lines(f"🧩 **{say(f'kind.{at.kind}')}**", *rows, end), [*in_rows(picks, 4), [*turns, *back]])


def _texts(problem: Problem[Any], index: int) -> tuple[str, str]:
    sample = problem.samples[index]
    return problem.write(sample).rstrip(), "\n".join(problem.output(sample))


def _shown_samples(problem: Problem[Any]) -> list[int]:
    """The first that fits a phone. That is often the emptiest case, and then the fullest follows it."""
    sizes = {}
    for index in range(len(problem.samples)):
        given, output = _texts(problem, index)
        if fits_a_block(both := lines(given, output)) and both.count("\n") < SAMPLE_LINES:
            sizes[index] = len(given)
    if not sizes:
        return [0]
    first, fullest = min(sizes), max(sizes, key=sizes.__getitem__)
    return [first, fullest] if sizes[fullest] > 2 * sizes[first] else [first]


def _task(problem: Problem[Any], say: Speaker) -> Iterator[str]:
    """Enough to solve it by, since BOJ may be closed."""
    statement = say(problem.statement or problem.key("lesson.problem"))
    yield statement
    for index in _shown_samples(problem):
        given, output = _texts(problem, index)
        if block(given) not in statement:  # a lesson's may work through it
            yield lines(say("browse.sample_input", number=index + 1), copyable(given))
            yield lines(say("browse.sample_output", number=index + 1), copyable(output))


def known_card(number: int, has_passed: bool, may_run: bool, say: Speaker) -> Reply:
    problem, listed = find_problem(str(number)), known()[number]
    kind = say(f"kind.{listed.kind}")
    facts = say("browse.facts", kind=kind, seconds=problem.time_limit, megabytes=problem.memory_limit)
    text = lines(
        f"🧩 **{say(problem.title)}**",
        facts if problem.statement else kind,  # a lesson's statement has the time and memory
        *_task(problem, say),
        f"-# <{problem.link}>",
        say("browse.passed") if has_passed else "",
    )
    first = [button(say("button.debug_mine"), DebugProblem(problem=number), style=PRIMARY)] * may_run
    first += [button(say("button.lesson"), OpenLesson(problem=problem.choice, page=0))] * listed.has_lesson
    samples = [
        button(say("button.sample", number=index + 1), SolveSample(problem=number, index=index))
        for index in range(len(problem.samples))
    ]
    return Reply(text, [first, *in_rows(samples, 4)])
