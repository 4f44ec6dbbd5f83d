"""Decides what to ask next."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple

from core.practice.question import KINDS, Question, generate
from core.practice.spoilers import clash
from core.problems import HEART, find_problems, practised
from core.teaching.question_kind import LEVELS
from core.text.language import Refusal

RIGHT_TO_RISE, WRONG_TO_FALL = 3, 2  # in a row
BACK_OFF = 8  # questions without a kind, for each "I don't know" in a row
DRAWS = 20  # of one kind, in search of a question that suits


class Past(NamedTuple):
    topic: str
    kind: str
    level: int
    correct: bool
    fingerprint: int
    passed: bool = False  # "I don't know"
    program: str | None = None  # that it showed


class Wish(NamedTuple):
    """What the member asked for; anything left empty follows their answers."""

    topic: str = ""
    level: int = 0
    kind: str = ""


def earned_level(history: Sequence[Past]) -> int:
    """The history is oldest first."""
    level, run = 1, 0
    for past in history:
        if past.correct and past.level >= level:
            run = max(run, 0) + 1
        elif not past.correct and past.level <= level:
            run = min(run, 0) - 1
        if run in (RIGHT_TO_RISE, -WRONG_TO_FALL):
            level, run = min(max(level + (1 if run > 0 else -1), LEVELS[0]), LEVELS[-1]), 0
    return level


def next_kind(kinds: Sequence[tuple[str, str]], history: Sequence[Past], rng: Random) -> tuple[str, str]:
    """By chance.

    A kind grows likelier the longer it hasn't come, and after a miss; "I don't know" rests it.
    """

    def chance(kind: tuple[str, str]) -> float:
        own = [
            (len(history) - index, past)
            for index, past in enumerate(history)
            if (past.topic, past.kind) == kind
        ]
        weight = KINDS[kind].weight if kind in KINDS else 1
        if not own:
            return weight * len(kinds)
        age, last = own[-1]
        passes = sum(1 for _ in takewhile(lambda each: each[1].passed, reversed(own)))
        if age <= max(2, BACK_OFF * passes):
            return age / 1e6  # only if there is nothing else
        return weight * min(age, len(kinds)) if last.correct or last.passed else 4 * len(kinds)

    return rng.choices(kinds, [chance(kind) for kind in kinds])[0]


def _suited(kinds: Sequence[tuple[str, str]], level: int) -> Sequence[tuple[str, str]]:
    return [kind for kind in kinds if KINDS[kind].lowest_level <= level] or kinds


def _kinds_of(topic: str) -> list[tuple[str, str]]:
    return [kind for kind in KINDS if kind[0] == topic]


def fresh(
    kind: tuple[str, str],
    level: int,
    used: Collection[int],
    rng: Random,
    suits: Callable[[Question], bool] = lambda question: True,
) -> Question:
    """A question that suits, and whose fingerprint isn't among those used, as far as that can be had."""
    drawn = []
    for _ in range(DRAWS):
        question = generate(*kind, level, rng.getrandbits(48))
        if suits(question) and question.fingerprint not in used:
            return question
        drawn.append(question)
    return max(drawn, key=suits)


def for_practice(wish: Wish, history: Sequence[Past], rng: Random) -> Question:
    """With no topic given: the first three, and any other that the member has practised."""
    topics = [wish.topic] if wish.topic in practised() else [*HEART, *(past.topic for past in history)]
    kinds = [kind for kind in KINDS if kind[0] in topics]
    kinds = [kind for kind in kinds if kind[1] == wish.kind] or kinds
    relevant = [past for past in history if (past.topic, past.kind) in kinds]
    level = wish.level or earned_level(relevant)
    kind = next_kind(_suited(kinds, level if wish.level or len(relevant) >= 10 else 1), relevant, rng)
    shown = [past.program for past in history if past.topic == kind[0] and past.program]
    used = {past.fingerprint for past in history}
    return fresh(kind, level, used, rng, lambda question: question.program not in shown[-1:])


def for_round(
    wish: Wish, count: int, used: Collection[int], rng: Random, topics: Sequence[str] = HEART
) -> list[Question]:
    """Topics take turns. With no level given, the questions get harder. None gives another away."""
    order = [wish.topic] if wish.topic else rng.sample(topics, len(topics))
    questions, used, asked = list[Question](), set(used), list[Past]()
    spent = set[tuple[str, str]]()  # kinds with nothing left that suits

    def suits(question: Question) -> bool:
        return not any(clash(question, each) for each in questions)

    for index in range(count):
        topic, level = order[index % len(order)], wish.level or LEVELS[index * len(LEVELS) // count]
        while True:  # every topic has a kind without code, which always suits
            kinds = [kind for kind in _kinds_of(topic) if kind not in spent]
            kind = next_kind(_suited(kinds, level), [each for each in asked if each.topic == topic], rng)
            if suits(question := fresh(kind, level, used, rng, suits)):
                break
            spent.add(kind)
        questions.append(question)
        used.add(question.fingerprint)
        asked.append(Past(*kind, level, True, 0))
    return questions


def for_day(day_number: int, used: Collection[int], rng: Random, topics: Sequence[str] = HEART) -> Question:
    """The topics take turns, and the level rises through the week. Day 1 is a Monday."""
    level = (1, 1, 2, 2, 2, 3, 3)[(day_number - 1) % 7]
    kinds = _suited(_kinds_of(topics[day_number % len(topics)]), level)
    return fresh(next_kind(kinds, (), rng), level, used, rng)


def parse_topics(text: str) -> list[str]:
    """Problems by name or number, or all of them."""
    if text.strip().lower() in ("all", "전체", "모두"):
        return list(practised())
    parts = [part for part in re.split(r"[,;/·]", text) if part.strip()] or [text]
    problems = [problem for part in parts for problem in find_problems(part)]
    for problem in problems:
        if problem.topic not in practised():
            raise Refusal("onefile.no_questions", problem=problem.title)
    return list(dict.fromkeys(problem.topic for problem in problems))
