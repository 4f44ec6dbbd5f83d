"""Hints during a game, and the review after it."""

from collections.abc import Iterator
from typing import NamedTuple

from core.problems.stones.board import listed
from core.problems.stones.game import FINISHED, Game, trickiest_move
from core.problems.stones.rules import Rules, winning_moves, wins
from core.problems.stones.table import player_name
from core.text.language import Speaker
from core.text.markup import lines

KEPT, SLIPPED, ALREADY_LOST = "✅", "❌", "⚪"
PAGE = 20  # moves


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
        mark = ALREADY_LOST if not wins(rules, pile) else SLIPPED if wins(rules, pile - take) else KEPT
        yield Verdict(number, pile, take, mark)
        pile -= take


def review(game: Game, page: int, say: Speaker) -> str:
    judged = list(verdicts(game.rules, game.start, game.moves))
    names = [player_name(game, seat, say) for seat in (0, 1)]
    summary = []
    doomed = int(wins(game.rules, game.start))  # the seat that loses against perfect play
    if game.winner != doomed:
        summary.append(say("review.lost_start", name=names[doomed], count=game.start))
    slips = [each for each in judged if each.mark == SLIPPED]
    for slip in slips[:2]:  # slips alternate, so these are each player's first
        better = listed(winning_moves(game.rules, slip.pile))
        summary.append(
            say(
                "review.slip",
                name=names[slip.seat],
                number=slip.number,
                pile=slip.pile,
                take=slip.take,
                better=better,
            )
        )
    on_course = game.turn if wins(game.rules, game.left) else 1 - game.turn
    if game.status != FINISHED and game.winner != on_course:
        summary.append(say("review.gave_up", name=names[on_course], count=game.left))
    moves = [
        f"{each.mark} {each.number}. {names[each.seat]}: {each.pile} − {each.take} → {each.pile - each.take}"
        for each in judged[page * PAGE : (page + 1) * PAGE]
    ]
    return lines(say("review.title"), *summary, *moves, say("review.legend") if moves else "")


def nudge(game: Game, say: Speaker) -> str:
    if not wins(game.rules, game.left):
        return say("hint.nudge_lost", left=game.left)
    # Only piles that are out of reach, so that the nudge isn't the move.
    reach = game.left - game.rules.legal(game.left)[-1]
    small = [pile for pile in range(1, reach) if not wins(game.rules, pile)][:2]
    return lines(say("hint.nudge", left=game.left), say("hint.small", piles=listed(small)) if small else "")


def best_move(game: Game, say: Speaker) -> str:
    if moves := winning_moves(game.rules, game.left):
        return say("hint.move", take=moves[0], left=game.left - moves[0])
    return say("hint.no_move", take=trickiest_move(game.rules, game.left))
