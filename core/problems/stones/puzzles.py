"""The programs of the stones' code questions: looking back, marking ahead, and from base cases."""

from collections.abc import Iterator
from random import Random

from core.teaching.code_puzzle import Puzzle, Slip

__all__: list[str] = []


def _piles(rng: Random) -> Iterator[str]:
    return (f"{count}\n" for count in range(1, 31))


PUZZLES = (
    Puzzle(
        "stones",
        "puzzle",
        (
            Slip("if not win[i - k]:", "if win[i - k]:", "no_negation"),
            Slip("if not win[i - k]:", "if not win[i - 1]:", "parity"),
            Slip("if not win[i - k]:", "if not win[i]:"),
            Slip("if k > i:", "if k >= i:", "other_ending"),
            Slip("if k > i:", "if k > i // 2:"),
            Slip("if k > i:", "if k != i:"),
            Slip("moves = [1,3,4]", "moves = [1,3]", "missing_move"),
            Slip("moves = [1,3,4]", "moves = [1,2,3,4]"),
            Slip("moves = [1,3,4]", "moves = [4,3,1]", rivals=("for k in moves:",)),
            Slip("for i in range(n + 1):", "for i in range(n):"),
            Slip("win[i] = True", "win[k] = True"),
            Slip("if win[n]:", "if not win[n]:", "names_swapped"),
        ),
        _piles,
        gaps=(
            "if {not |}win[i - {k|1}]:",
            "if k {>|>=|!=} {i|i // 2}:",
            "win[{i|k}] = {True|False}",
            "if {|not }win[{n|0}]:",
        ),
    ),
    Puzzle(
        "stones",
        "puzzle_forward",
        (
            Slip("if lose[j] == 1:", "if lose[j] == 0:"),
            Slip("if lose[j] == 1:", "if lose[j + 1] == 1:"),
            Slip("if lose[j] == 1:", "if lose[n] == 1:"),
            Slip("lose[j + 3] = 0", "lose[j + 2] = 0"),
            Slip("lose[j + 3] = 0", "lose[j + 3] = 1"),
            Slip("lose[j + 3] = 0", "lose[3] = 0"),
            Slip("for j in range(n):", "for j in range(1, n):", "other_ending"),
            Slip("for j in range(n):", "for j in range(n - 1):"),
            Slip("for j in range(n):", "for j in range(n // 2):"),
            Slip("lose[j + 4] = 0", "lose[j + 5] = 0"),
            Slip("if lose[n] == 1:", "if lose[n] == 0:", "names_swapped"),
            Slip("if lose[n] == 1:", "if lose[n - 1] == 1:"),
        ),
        _piles,
        gaps=(
            "if lose[{j|n}] == {1|0}:",
            "lose[j + {3|2}] = {0|1}",
            "lose[{j + 4|4}] = {0|1}",
            "for j in range({|1, }{n|n-1}):",
            "if lose[{n|n - 1}] == {1|0}:",
        ),
    ),
    Puzzle(
        "stones",
        "puzzle_bases",
        (
            Slip("if s < 3:", "if s == 0:", "and_for_or"),
            Slip("if s < 3:", "if s > 0:", "no_negation"),
            Slip("if s < 3:", "if s < 2:", rivals=("s = dp[i - 1]", "s += dp[i - 3]", "s += dp[i - 4]")),
            Slip("s += dp[i - 4]", "s += dp[i - 2]"),
            Slip("s += dp[i - 4]", "s = dp[i - 4]"),
            Slip("s += dp[i - 4]", "s += dp[4]"),
            Slip("for i in range(5, n+1):", "for i in range(5, n):"),
            Slip("for i in range(5, n+1):", "for i in range(6, n+1):", rivals=("dp[2] = 0",)),
            Slip("for i in range(5, n+1):", "for i in range(5, 8):"),
            Slip("dp[2] = 0", "dp[2] = 1", "wrong_base_case"),
            Slip("dp[4] = 1", "dp[4] = 0", "wrong_base_case", rivals=("for i in range(5, n+1):",)),
            Slip("if dp[n] > 0:", "if dp[n] == 0:", "names_swapped"),
        ),
        _piles,
        gaps=(
            "if s {<|>} {3|2|1}:",
            "s {+=|=} dp[i - {4|2}]",
            "s {+=|=} dp[{i - 3|3}]",
            "for i in range({5|6}, {n+1|n}):",
            "if dp[{n|n - 1}] {>|==} 0:",
        ),
    ),
)
