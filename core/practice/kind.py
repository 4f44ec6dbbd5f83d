"""What a problem supplies so that it can be practised."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from core.text.language import Message, Speaker

LEVELS = (1, 2, 3)

# How an answer is written. Each has one canonical spelling: "13", "4 3", "1 3" (ascending), "SK".
NUMBER, CELL, NUMBERS, WORD, INPUT = "number", "cell", "numbers", "word", "input"

Facts = dict[str, Any]  # a question's numbers, as JSON


@dataclass(frozen=True)
class Draft:
    facts: Facts
    prompt: Message
    form: str
    answer: str
    working: Callable[[Speaker], str]
    slips: Iterable[
        tuple[str, str]
    ] = ()  # a mistake's key, and the answer that it gives; the most telling first
    figure: Callable[[Speaker], str] = lambda say: ""
    words: Mapping[str, Message] = field(
        default_factory=dict
    )  # for WORD: each possible answer, and its label
    aliases: Mapping[str, str] = field(
        default_factory=dict
    )  # for WORD: what may be typed; with none, buttons


@dataclass(frozen=True)
class Kind:
    key: str  # stored with answers, so never renamed
    make: Callable[[Random, int], Draft]
    # For INPUT: whether the member's text does the job, and what came of it. Raises Refusal if unreadable.
    try_input: Callable[[Facts, str], tuple[bool, Message]] | None = None


def spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))
