"""Several piles in words."""

from collections.abc import Sequence

from core.problems.stones.board import describe_rules
from core.problems.stones.piles import Move, after, combined, good_moves, grundy, legal_moves
from core.problems.stones.rules import Rules
from core.text.language import Speaker
from core.text.markup import block, lines

__all__: list[str] = []

LETTERS = "ABCD"


def sizes(piles: Sequence[int]) -> str:
    return " · ".join(f"{count:,}" for count in piles)


def taken(move: Move, piles: Sequence[int], say: Speaker) -> str:
    return say("piles.taken", take=move.take, pile=LETTERS[move.pile]) if len(piles) > 1 else str(move.take)


def sum_up(rules: Rules, piles: Sequence[int]) -> str:
    return f"{' XOR '.join(str(grundy(rules, count)) for count in piles)} = {combined(rules, piles)}"


def explain(rules: Rules, piles: Sequence[int], say: Speaker) -> str:
    """Each pile's number, and a winning move if there is one."""
    numbers = [
        say("piles.number", pile=letter, count=count, number=grundy(rules, count))
        for letter, count in zip(LETTERS, piles, strict=False)
    ]
    if moves := good_moves(rules, piles):
        outcome = say(
            "piles.wins",
            sum=sum_up(rules, piles),
            move=taken(moves[0], piles, say),
            then=sum_up(rules, after(piles, moves[0])),
        )
    else:
        outcome = (
            say("piles.loses", sum=sum_up(rules, piles))
            if legal_moves(rules, piles)
            else say("stones.why.stuck")
        )
    return lines(*numbers, outcome, say("piles.meaning"))


def grundy_table(rules: Rules, largest: int, say: Speaker) -> str:
    parts = [range(start, min(largest + 1, start + 7)) for start in range(0, largest + 1, 7)]
    rows = [
        f"N{''.join(f'{n:3}' for n in part)}\nG{''.join(f'{grundy(rules, n):3}' for n in part)}"
        for part in parts
    ]
    return lines(say("piles.table"), block("\n\n".join(rows)))


def show_piles(rules: Rules, piles: Sequence[int], say: Speaker) -> str:
    winner = "SK" if combined(rules, piles) else "CY"
    return lines(
        say(f"piles.winner.{winner}"), "-# " + say(describe_rules(rules)), explain(rules, piles, say)
    )
