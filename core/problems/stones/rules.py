"""Who wins a take-away game, from a repeating pattern that is found and proved."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count as count_from

MAX_COUNT = 10**15
MAX_MOVES, MAX_TAKE = 5, 25


@dataclass(frozen=True)
class Rules:
    moves: tuple[int, ...] = (1, 3, 4)  # ascending
    last_wins: bool = True
    base: int = 0  # if set, the moves are all the powers of it instead

    def legal(self, count: int) -> list[int]:
        if self.base:
            return [take for power in range(count.bit_length()) if (take := self.base**power) <= count]
        return [take for take in self.moves if take <= count]


@dataclass(frozen=True)
class Pile:
    count: int
    rules: Rules = Rules()


@dataclass(frozen=True)
class Pattern:
    """From `start` on, wins and losses repeat every `period` stones."""

    start: int
    period: int
    table: tuple[bool, ...]  # for piles below start + period

    def wins(self, count: int) -> bool:
        return self.table[count if count < self.start else self.start + (count - self.start) % self.period]

    @property
    def losing_remainders(self) -> list[int]:
        return sorted(n % self.period for n in range(self.start, len(self.table)) if not self.table[n])


def _extend(table: list[bool], rules: Rules) -> None:
    """Add the next pile: it wins if some move leaves a losing one."""
    moves = rules.legal(len(table))
    table.append(any(not table[-take] for take in moves) if moves else not rules.last_wins)


@lru_cache(maxsize=256)
def pattern(rules: Rules) -> Pattern:
    return _pattern_of_powers(rules) if rules.base else _pattern_of_moves(rules)


def _pattern_of_moves(rules: Rules) -> Pattern:
    """A pile depends only on the `reach` piles below it, so once such a run recurs, all that follows does."""
    reach = max(rules.moves)
    table: list[bool] = []
    seen: dict[tuple[bool, ...], int] = {}
    while True:
        _extend(table, rules)
        if len(table) >= reach:
            here = len(table) - reach
            start = seen.setdefault(tuple(table[here:]), here)
            if start != here:
                return Pattern(start, here - start, tuple(table[:here]))


def _pattern_of_powers(rules: Rules) -> Pattern:
    """With endless moves no run settles it, so try each period and prove it by induction on remainders."""
    if not rules.last_wins:
        raise ValueError("powers are solved only where the last stone wins")
    table: list[bool] = []
    for period in count_from(1):
        _extend(table, rules)
        losing = {n for n in range(period) if not table[n]}
        remainders = {pow(rules.base, power, period) for power in range(period + 1)}
        # Each winning remainder has a move to a losing one: it is in the table. That leaves
        # to show that no move, however large, leads from a losing remainder to another.
        if not any((n - take) % period in losing for n in losing for take in remainders):
            break
    return Pattern(0, period, tuple(table))


def wins(rules: Rules, count: int) -> bool:
    """Whether the player who is to move wins."""
    return pattern(rules).wins(count)


def winner(pile: Pile) -> str:
    return "SK" if wins(pile.rules, pile.count) else "CY"


def winning_moves(rules: Rules, count: int) -> list[int]:
    known = pattern(rules)
    return [take for take in rules.legal(count) if not known.wins(count - take)]


def perfect_line(pile: Pile, limit: int) -> tuple[list[tuple[list[int], int]], bool]:
    """A perfect game as (moves, times repeated) parts, and whether it ends within `limit` written moves.

    Each player takes the most that is still perfect. That depends only on the remainder, so
    a long game loops, and the loop is written once.
    """
    rules, count, known = pile.rules, pile.count, pattern(pile.rules)
    regular_from = count + 1 if rules.base else known.start + max(rules.moves)
    parts: list[tuple[list[int], int]] = []
    moves: list[int] = []
    seen: dict[tuple[int, int], int] = {}
    while (legal := rules.legal(count)) and len(moves) < limit:
        first = seen.setdefault((count % known.period, len(moves) % 2), len(moves))
        loop = moves[first:]
        if loop and not parts and (again := (count - regular_from) // sum(loop)) > 1:
            parts, limit = [(moves[:first], 1), (loop, again + 1)], limit - len(moves)
            count, moves = count - again * sum(loop), []
            continue
        moves.append((winning_moves(rules, count) or legal)[-1])
        count -= moves[-1]
    return [part for part in (*parts, (moves, 1)) if part[0]], not legal


POWERS_OF_FOUR = Rules((), base=4)

# BOJ's number → its rules and its largest N
BOJ: dict[int, tuple[Rules, int]] = {
    9655: (Rules((1, 3)), 1000),
    9656: (Rules((1, 3), last_wins=False), 1000),
    9657: (Rules(), 1000),
    9658: (Rules(last_wins=False), 1000),
    9659: (Rules((1, 3)), 10**12),
    9660: (Rules(), 10**12),
    9661: (POWERS_OF_FOUR, 10**12),
}
