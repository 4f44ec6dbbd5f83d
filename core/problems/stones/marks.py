"""The marks of moves and of piles. A good move leaves a losing pile, so the two share no mark."""

from collections.abc import Sequence

from core.problems.stones.piles import is_won
from core.problems.stones.rules import Rules, wins

__all__: list[str] = []

KEPT, SLIPPED, ALREADY_LOST = "✅", "❌", "⚪"  # a move or a choice of side, for whoever makes it
WIN, LOSS = "🔵", "🟧"  # a pile, for whoever is to move


def move_mark(rules: Rules, before: Sequence[int], left: Sequence[int]) -> str:
    if not is_won(rules, before):
        return ALREADY_LOST
    return SLIPPED if is_won(rules, left) else KEPT


def pile_mark(rules: Rules, count: int) -> str:
    return WIN if wins(rules, count) else LOSS
