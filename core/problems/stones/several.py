"""Several piles in words. Their sizes are never added up: only each one's Grundy number counts."""

from collections.abc import Sequence

from core.problems.stones.board import describe_rules, either
from core.problems.stones.marks import KEPT
from core.problems.stones.piles import (
    Move,
    after,
    combined,
    good_moves,
    grundy,
    grundy_period,
    legal_moves,
)
from core.problems.stones.rules import Rules
from core.text.language import Speaker
from core.text.markup import block, lines

__all__: list[str] = []

LETTERS = "ABCD"
COLUMNS, MOST_ROWS = 7, 6  # of the table of Grundy numbers


def position(piles: Sequence[int], say: Speaker) -> str:
    """`7 stones`, or `A 4 · B 5`."""
    if len(piles) == 1:
        return say("stones.count", count=piles[0])
    return " · ".join(
        say("piles.size", pile=letter, count=count) for letter, count in zip(LETTERS, piles, strict=False)
    )


def rules_for(rules: Rules, piles: Sequence[int], say: Speaker) -> str:
    told = say(describe_rules(rules))
    return told if len(piles) == 1 else f"{told} {say('piles.rule')}"


def taken(move: Move, say: Speaker) -> str:
    return say("piles.taken", take=move.take, pile=LETTERS[move.pile])


def xor_of(rules: Rules, piles: Sequence[int]) -> str:
    return f"{' XOR '.join(str(grundy(rules, count)) for count in piles)} = {combined(rules, piles)}"


def grundy_table(rules: Rules, largest: int, say: Speaker) -> str:
    """What the numbers are, and the numbers up to `largest`, or as far as fits."""
    start, period = grundy_period(rules)
    room = COLUMNS * MOST_ROWS
    repeats = start + period <= room <= largest
    counts = range(start + period if repeats else min(largest + 1, room))
    parts = [counts[first : first + COLUMNS] for first in counts[::COLUMNS]]
    rows = [
        f"N{''.join(f'{n:3}' for n in part)}\nG{''.join(f'{grundy(rules, n):3}' for n in part)}"
        for part in parts
    ]
    onward = say("piles.repeats", start=start, period=period) if repeats else say("piles.goes_on")
    return lines(say("piles.meaning"), block("\n\n".join(rows)), "" if largest in counts else onward)


def _derivation(rules: Rules, letter: str, count: int, say: Speaker) -> str:
    left = [count - take for take in rules.legal(count)]
    reached = [say("piles.reached", count=each, number=grundy(rules, each)) for each in left]
    return say(
        "piles.number" if reached else "piles.number_stuck",
        pile=letter,
        count=count,
        reached=either(reached, say),
        number=grundy(rules, count),
    )


def _outcome(rules: Rules, piles: Sequence[int], say: Speaker) -> str:
    if not legal_moves(rules, piles):
        return say("piles.stuck")
    moves = good_moves(rules, piles)
    if not moves:
        return say("piles.loses", xor=xor_of(rules, piles))
    best, *rest = moves
    others = either([taken(each, say) for each in rest], say)
    return lines(
        say("piles.wins", xor=xor_of(rules, piles)),
        say("piles.best", mark=KEPT, move=taken(best, say), then=xor_of(rules, after(piles, best))),
        say("piles.others", mark=KEPT, moves=others) if others else "",
    )


def explain(rules: Rules, piles: Sequence[int], say: Speaker, largest: int = 0) -> str:
    """The table, up to `largest` at least; how each pile gets its number; and the winning moves."""
    return lines(
        grundy_table(rules, max(largest, *piles), say),
        *(_derivation(rules, letter, count, say) for letter, count in zip(LETTERS, piles, strict=False)),
        _outcome(rules, piles, say),
    )


def show_piles(rules: Rules, piles: Sequence[int], say: Speaker) -> str:
    winner = "SK" if combined(rules, piles) else "CY"
    return lines(
        say(f"piles.winner.{winner}", piles=position(piles, say)),
        "-# " + rules_for(rules, piles, say),
        explain(rules, piles, say),
    )
