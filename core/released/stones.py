"""What `core.problems.stones` offered for reviews and its strip of piles."""

from collections.abc import Iterator
from typing import NamedTuple

from core.problems.stones.game import Game
from core.problems.stones.marks import move_mark
from core.problems.stones.review import review_pages
from core.problems.stones.rules import Rules
from core.text.language import Speaker

__all__: list[str] = []

HERE, REACHABLE, GAP = "📍", "🔼", "▫️"


class Verdict(NamedTuple):
    number: int  # from 1
    pile: int
    take: int
    mark: str

    @property
    def seat(self) -> int:
        return (self.number - 1) % 2


def verdicts(rules: Rules, pile: int, moves: tuple[int, ...]) -> Iterator[Verdict]:
    for number, take in enumerate(moves, 1):
        yield Verdict(number, pile, take, move_mark(rules, [pile], [pile - take]))
        pile -= take


def review(game: Game, page: int, say: Speaker) -> str:
    pages = review_pages(game, say)
    return pages[min(page, len(pages) - 1)]
