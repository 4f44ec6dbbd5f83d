"""What a topic supplies so that it can be practised."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from core.text.language import Message, Speaker

__all__ = ["Draft", "QuestionKind", "spaced"]

LEVELS = (1, 2, 3)

# How an answer is written. Each has one canonical spelling: "13", "4 3", "1 3" (ascending), "SK".
NUMBER, CELL, NUMBERS, WORD, INPUT = "number", "cell", "numbers", "word", "input"

Facts = dict[str, Any]  # a question's numbers, as JSON


class Version(NamedTuple):
    """The parts of a question that show code, in one programming language."""

    figure: Callable[[Speaker], str]
    working: Callable[[Speaker], str]


@dataclass(frozen=True)
class Draft:
    facts: Facts
    prompt: Message
    form: str
    answer: str
    working: Callable[[Speaker], str]
    # A mistake's key, and the answer that it gives; the most telling first.
    slips: Iterable[tuple[str, str]] = ()
    figure: Callable[[Speaker], str] = lambda say: ""
    # For WORD: each possible answer with its label, and what may be typed for it. With no aliases, buttons.
    words: Mapping[str, Message] = field(default_factory=dict)
    aliases: Mapping[str, str] = field(default_factory=dict)
    is_possible: Callable[[str], bool] = lambda answer: True  # whether a wrong answer may be offered
    translations: Mapping[str, Version] = field(default_factory=dict)  # by language, if it shows Python


@dataclass(frozen=True)
class QuestionKind:
    key: str  # stored with answers, so never renamed
    make: Callable[[Random, int], Draft]
    # For INPUT: whether the member's text does the job, and what came of it. Raises Refusal if unreadable.
    try_input: Callable[[Facts, str], tuple[bool, Message]] | None = None
    weight: float = 1  # how often it is offered, beside its topic's other kinds
    lowest_level: int = 1  # below which it comes only if it is asked for


def on_the_board(size: int, answer: str) -> bool:
    return all(1 <= int(number) <= size for number in answer.split())


def spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))
