"""The stone game, built a move at a time."""

from pathlib import Path

from core.problems.stones.rules import Pile, Rules, winner
from core.teaching.tutorial import Tutorial

__all__: list[str] = []


def _cases(moves: tuple[int, ...], *counts: int) -> list[tuple[str, str]]:
    return [(f"{count}\n", winner(Pile(count, Rules(moves)))) for count in counts]


TUTORIAL = Tutorial(
    Path(__file__).parent / "lessons",
    "stones",
    (
        _cases((1,), 1, 2, 7, 10),
        _cases((3,), 1, 2, 3, 5, 6, 10),  # beside the move of 1, this one would change no winner
        _cases((1, 3, 4), 2, 4, 6, 7, 9, 11, 1000),
    ),
    earlier={2: lambda given: winner(Pile(int(given), Rules((1, 3))))},
)
