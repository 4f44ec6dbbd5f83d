"""Notices a program that prints a large output a word at a time, which costs more on BOJ than it may here."""

from collections.abc import Callable, Iterable

from core.sandbox.run import Run
from core.text.language import Message

__all__: list[str] = []

FEWEST_WORDS = 20  # in a shorter output, a write for each row looks like one for each word
MANY_WRITES = 100_000


def piecemeal_printing(runs: Iterable[Run], largest_output: Callable[[], Iterable[str]]) -> list[Message]:
    """Only warm runs count their writes, so the longest of those stands for the largest input."""
    counted = [run for run in runs if run.writes and not run.failure]
    if not counted:
        return []
    run = max(counted, key=lambda run: len(run.output))
    words = len(run.output.split())
    if words < FEWEST_WORDS or 2 * run.writes < words:
        return []
    most = sum(len(line.split()) for line in largest_output())
    if most * run.writes < MANY_WRITES * words:
        return []
    return [Message("caution.piecemeal", words=words, writes=run.writes, most=most)]
