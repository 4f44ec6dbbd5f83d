"""What a leader prepares a meeting with. What is for the channel never says who was wrong."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from core.added.problem import is_added
from core.explain.mistakes import wording
from core.findings.finding import Finding
from core.findings.render import Renderer
from core.homework.cards import task_name
from core.homework.model import State, Task
from core.homework.sheet import Sheet
from core.problems import find_problem
from core.sandbox.languages import Language
from core.text import markup
from core.text.language import Speaker
from core.text.markup import lines

__all__: list[str] = []

MISTAKES, TIMES, NAMES = 3, 10, 8  # that are listed
SEVERAL = 2  # members, below which a fact about "some of the group" is about someone


class Shared(NamedTuple):
    """A solution, without its code."""

    user_id: int
    name: str
    language: str
    seconds: float | None  # on the largest input, if it has passed here
    largest: str  # that input's size, on a group's problem


class Counterexample(NamedTuple):
    problem: int
    input: str
    expected: str
    broke: int  # members' programs


def _seen(sheet: Sheet, position: int) -> Counter[str]:
    return Counter(key for each in sheet.members for key in each.mark(position).mistakes)


def _mistake_names(task: Task, say: Speaker) -> dict[str, str]:
    """By key, in the problem's own order."""
    problem = find_problem(str(task.ours)) if task.ours else None
    return {each.key: wording(problem, each.key, say).name for each in problem.mistakes} if problem else {}


def overview(sheet: Sheet, position: int, say: Speaker) -> str:
    homework, task = sheet.homework, sheet.homework.task(position)
    marks = [each.mark(position) for each in sheet.members]
    stuck = [markup.name(each.name) for each in sheet.members if each.mark(position).state is State.STUCK]
    late, names = sum(map(homework.is_late, marks)), _mistake_names(task, say)
    seen = [(names[key], count) for key, count in _seen(sheet, position).most_common() if key in names]
    return lines(
        f"**{homework.listed.index(position) + 1}\\. {task_name(task, say)}**",
        say(
            "meeting.solved_late" if late else "meeting.solved",
            solved=sum(mark.solved for mark in marks),
            total=len(marks),
            late=late,
        ),
        say("meeting.stuck", names=markup.some(stuck, NAMES)) if stuck else "",
        *(say("meeting.mistake", name=name, count=count) for name, count in seen[:MISTAKES]),
    )


def method(sheet: Sheet, position: int, say: Speaker) -> str:
    """For the channel. Mistakes that several members made are mixed with other known ones, uncounted."""
    task, seen = sheet.homework.task(position), _seen(sheet, position)
    problem, names = find_problem(str(task.ours)), _mistake_names(task, say)
    picked = sorted(names, key=lambda key: -seen[key] if seen[key] >= SEVERAL else 0)[:MISTAKES]
    return lines(
        f"📖 **{say(problem.title)}**",
        say(problem.key("lesson.method")),
        say("meeting.usual") if picked else "",
        *(f"🔎 {name}" for key, name in names.items() if key in picked),
    )


def fastest_first(shared: Sequence[Shared]) -> list[Shared]:
    return sorted(shared, key=lambda each: (each.seconds is None, each.seconds))


def details(solution: Shared, say: Speaker) -> str:
    """Its language and its time, as far as they are known."""
    language = Language(solution.language).label if solution.language else ""
    time = (
        say("meeting.untimed") if solution.seconds is None else say("meeting.time", seconds=solution.seconds)
    )
    return " · ".join(filter(None, [language, time]))


def times(shared: Sequence[Shared], say: Speaker) -> str:
    """A group's problem may have gained larger inputs between two runs, and then each line has its size."""
    shown = fastest_first(shared)[:TIMES]
    sizes = {each.largest for each in shown if each.seconds is not None}
    rows = [
        f"{markup.name(each.name)} · {details(each, say)}"
        + (f" · {markup.quote(each.largest, 20)}" if len(sizes) > 1 and each.largest else "")
        for each in shown
    ]
    return lines(
        *rows,
        say("round.more", count=len(shared) - len(shown)) if len(shared) > len(shown) else "",
        say("meeting.how_timed") if sizes else "",
        say("meeting.why_untimed") if any(each.seconds is None for each in shown) else "",
    )


def counterexample(task: Task, found: Counterexample, say: Speaker) -> str:
    """For the channel, and so with no count, which beside the card could show whose programs they were."""
    words = Renderer(say)
    if is_added(found.problem):
        label = "meeting.compared_with"
    else:
        label = "onefile.expected" if find_problem(str(found.problem)).check else "compare.expected"
    return lines(
        say("meeting.try_this", task=task_name(task, say)),
        words.input(Finding(found.problem, input=found.input)),
        words.section(label, found.expected) if found.expected else "",
        say("meeting.may_be_wrong") if found.expected and is_added(found.problem) else "",
    )
