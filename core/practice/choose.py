"""Decides what to ask next."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from core.kind import LEVELS
from core.practice.question import KINDS, Question, generate
from core.problems import TOPIC_BY_KEY

RIGHT_TO_RISE, WRONG_TO_FALL = 3, 2  # in a row


class Past(NamedTuple):
    topic: str
    kind: str
    level: int
    correct: bool
    fingerprint: int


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
    """Every other question, the kind that was missed longest ago; otherwise the one not seen for longest."""
    last_seen, missed, came_back = dict.fromkeys(kinds, -1), set[tuple[str, str]](), False
    for index, past in enumerate(history):
        if (kind := (past.topic, past.kind)) in last_seen:
            last_seen[kind], came_back = index, kind in missed
            missed = missed - {kind} if past.correct else missed | {kind}
    due = [kind for kind in kinds if kind in missed and last_seen[kind] < len(history) - 1]
    among = due if due and not came_back else kinds
    return min(rng.sample(among, len(among)), key=last_seen.__getitem__)


def fresh(kind: tuple[str, str], level: int, used: Collection[int], rng: Random) -> Question:
    """A question whose fingerprint isn't among those used, unless nearly all are."""
    for _ in range(20):
        question = generate(*kind, level, rng.getrandbits(48))
        if question.fingerprint not in used:
            break
    return question


def for_practice(wish: Wish, history: Sequence[Past], rng: Random) -> Question:
    kinds = [(topic, kind) for topic, kind in KINDS if wish.topic in ("", topic) and wish.kind in ("", kind)]
    kinds = kinds or [each for each in KINDS if each[0] == wish.topic] or list(KINDS)  # it was retired
    relevant = [past for past in history if (past.topic, past.kind) in kinds]
    used = {past.fingerprint for past in history}
    return fresh(next_kind(kinds, relevant, rng), wish.level or earned_level(relevant), used, rng)


def for_round(wish: Wish, count: int, used: Collection[int], rng: Random) -> list[Question]:
    """Problems and kinds take turns. With no level given, the questions get harder."""
    topics = [wish.topic] if wish.topic else rng.sample(list(TOPIC_BY_KEY), len(TOPIC_BY_KEY))
    decks = {topic: rng.sample(TOPIC_BY_KEY[topic].kinds, len(TOPIC_BY_KEY[topic].kinds)) for topic in topics}
    questions, used = [], set(used)
    for index in range(count):
        lap, turn = divmod(index, len(topics))
        kind = decks[topics[turn]][lap % len(decks[topics[turn]])]
        level = wish.level or LEVELS[index * len(LEVELS) // count]
        questions.append(fresh((topics[turn], kind.key), level, used, rng))
        used.add(questions[-1].fingerprint)
    return questions


def for_day(day_number: int, used: Collection[int], rng: Random) -> Question:
    """The problems take turns, and the level rises through the week. Day 1 is a Monday."""
    lap, turn = divmod(day_number, len(TOPIC_BY_KEY))
    topic = list(TOPIC_BY_KEY.values())[turn]
    level = (1, 1, 2, 2, 2, 3, 3)[(day_number - 1) % 7]
    return fresh((topic.key, topic.kinds[lap % len(topic.kinds)].key), level, used, rng)
