"""Positions of one pile or several. A move takes from one; Grundy numbers say who wins."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import count as count_from
from operator import xor
from typing import NamedTuple

from core.problems.stones.rules import Rules, wins

__all__ = ["Move", "after", "good_moves", "grundy", "is_won", "legal_moves"]

MAX_PILES = 4


class Move(NamedTuple):
    pile: int  # from 0
    take: int


@lru_cache(maxsize=64)
def _grundy_table(moves: tuple[int, ...]) -> tuple[int, bytes]:
    """Where the repeating part starts, and the numbers up to its end. It is proved as `pattern` is."""
    reach, table = max(moves), bytearray()
    seen: dict[bytes, int] = {}
    while True:
        reached = {table[-take] for take in moves if take <= len(table)}
        table.append(next(number for number in count_from() if number not in reached))
        here = len(table) - reach
        if here >= 0 and (start := seen.setdefault(bytes(table[here:]), here)) != here:
            return start, bytes(table[:here])


def grundy(rules: Rules, count: int) -> int:
    """The smallest number that no move from this pile reaches."""
    if rules.base or not rules.last_wins:
        raise ValueError("Grundy numbers need a list of moves, and the last stone to win")
    start, table = _grundy_table(rules.moves)
    return table[count if count < start else start + (count - start) % (len(table) - start)]


def grundy_period(rules: Rules) -> tuple[int, int]:
    """From which pile on the numbers repeat, and how often."""
    start, table = _grundy_table(rules.moves)
    return start, len(table) - start


def combined(rules: Rules, piles: Sequence[int]) -> int:
    return reduce(xor, (grundy(rules, each) for each in piles))


def is_won(rules: Rules, piles: Sequence[int]) -> bool:
    """For the player who is to move."""
    return wins(rules, piles[0]) if len(piles) == 1 else combined(rules, piles) != 0


def legal_moves(rules: Rules, piles: Sequence[int]) -> list[Move]:
    return [Move(pile, take) for pile, count in enumerate(piles) for take in rules.legal(count)]


def after(piles: Sequence[int], move: Move) -> tuple[int, ...]:
    return tuple(count - move.take * (pile == move.pile) for pile, count in enumerate(piles))


def good_moves(rules: Rules, piles: Sequence[int]) -> list[Move]:
    return [move for move in legal_moves(rules, piles) if not is_won(rules, after(piles, move))]


def ways_to_go_wrong(rules: Rules, piles: Sequence[int]) -> int:
    return len(legal_moves(rules, piles)) - len(good_moves(rules, piles))


def trickiest(rules: Rules, piles: Sequence[int]) -> Move:
    def chances(move: Move) -> tuple[int, int, int]:
        """The opponent's ways to go wrong; then fewer ways to go right; then a longer game."""
        left = after(piles, move)
        return ways_to_go_wrong(rules, left), -len(good_moves(rules, left)), -move.take

    return max(legal_moves(rules, piles), key=chances)
