"""Changes a homework's list of problems, without losing a mark."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import product

from core.added.identity import identity
from core.homework.model import Homework, Task
from core.text.language import Refusal

__all__: list[str] = []

MOST_EVER = 100  # different problems, over all its edits


def _is_same(one: Task, other: Task) -> bool:
    if one.ours or other.ours:
        return one.ours == other.ours
    return identity(one.title, one.link).is_same(identity(other.title, other.link))


def relisted(homework: Homework, wanted: Sequence[Task]) -> Homework:
    """A problem keeps its position if it is moved, given its link, or taken off and put back."""
    tasks = list(homework.tasks)
    unchanged = {tasks.index(each) for each in wanted if each in tasks}
    listed: list[int] = []
    for task in wanted:
        if task not in tasks:
            free = (at for at in range(len(tasks)) if at not in unchanged and at not in listed)
            position = next((at for at in free if _is_same(tasks[at], task)), len(tasks))
            tasks[position : position + 1] = [task]
        listed.append(tasks.index(task))
    if len(tasks) > MOST_EVER:
        raise Refusal("homework.edited_too_often", most=MOST_EVER)
    return replace(homework, tasks=tuple(tasks), listed=listed)


def may_be_renames(before: Homework, after: Homework) -> list[tuple[int, int]]:
    """Positions that went, each with one that came, the most alike first. One of ours is never renamed."""
    gone = [at for at in before.listed if at not in after.listed and not after.tasks[at].ours]
    pairs = product(gone, range(len(before.tasks), len(after.tasks)))

    def likeness(pair: tuple[int, int]) -> float:
        old, new = (after.tasks[at] for at in pair)
        return SequenceMatcher(None, old.title + old.link, new.title + new.link).ratio()

    return sorted(pairs, key=likeness, reverse=True)


def renamed(homework: Homework, old: int, new: int) -> Homework:
    if old in homework.listed or new not in homework.listed or old >= len(homework.tasks):
        raise Refusal("homework.edited_since")
    tasks = list(homework.tasks)
    tasks[old], tasks[new] = tasks[new], tasks[old]
    return replace(homework, tasks=tuple(tasks), listed=[old if at == new else at for at in homework.listed])
