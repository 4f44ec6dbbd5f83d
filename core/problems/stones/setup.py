"""Turns a command's options into rules and piles."""

import re
from dataclasses import dataclass

from core.problems.stones.parse import choose_rules
from core.problems.stones.piles import MAX_PILES
from core.problems.stones.rules import MAX_COUNT, Rules
from core.text.decode import tidy
from core.text.language import Refusal
from core.text.markup import quote

__all__: list[str] = []

THIRTY_ONE, RANDOM = "31", "random"


@dataclass(frozen=True)
class Setup:
    rules: Rules
    piles: tuple[int, ...]  # empty if they are to be drawn


def parse_piles(text: str) -> tuple[int, ...]:
    words = [word.removesuffix("개") for word in re.findall(r"[^\s,;/·、{}\[\]()`]+", tidy(text))]
    # 1,000 could be one pile or two, so a comma always divides and 000 is refused.
    if not (
        1 <= len(words) <= MAX_PILES
        and all(re.fullmatch("[1-9][0-9]{0,15}", word) and int(word) <= MAX_COUNT for word in words)
    ):
        raise Refusal("stones.bad.piles", found=quote(text), most=MAX_PILES)
    return tuple(map(int, words))


def set_up(
    count: int | None,
    piles: str | None,
    moves: str | None,
    last_stone: str | None,
    problem: int | None,
    preset: str | None,
) -> Setup:
    if count and piles:
        raise Refusal("stones.bad.count_and_piles")
    if preset and (moves or last_stone or problem):
        raise Refusal("stones.bad.preset")
    given = parse_piles(piles) if piles else (count,) if count else ()
    chosen = Setup(choose_rules(moves, last_stone, problem), given)
    if preset == THIRTY_ONE:
        chosen = Setup(Rules((1, 2, 3), last_wins=False), given or (31,))
    if len(given) > 1 and (chosen.rules.base or not chosen.rules.last_wins):
        raise Refusal("stones.bad.several")
    return chosen
