"""Hints during a game, and the review after it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from core.problems.stones.board import listed
from core.problems.stones.game import FINISHED, Game, trickiest_move
from core.problems.stones.piles import after, good_moves, is_won, trickiest, ways_to_go_wrong
from core.problems.stones.rules import Rules, winning_moves, wins
from core.problems.stones.several import LETTERS, explain, sizes, sum_up, taken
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


def _mark(rules: Rules, before: Sequence[int], left: Sequence[int]) -> str:
    return ALREADY_LOST if not is_won(rules, before) else SLIPPED if is_won(rules, left) else KEPT


def verdicts(rules: Rules, pile: int, moves: tuple[int, ...]) -> Iterator[Verdict]:
    for number, take in enumerate(moves, 1):
        yield Verdict(number, pile, take, _mark(rules, [pile], [pile - take]))
        pile -= take


def _slip(game: Game, index: int, name: str, say: Speaker) -> str:
    piles, move = game.positions[index], game.history[index]
    better = good_moves(game.rules, piles)
    if not game.other_piles:
        return say(
            "review.slip",
            name=name,
            number=index + 1,
            pile=piles[0],
            take=move.take,
            better=listed([each.take for each in better]),
        )
    return say(
        "piles.slip",
        name=name,
        number=index + 1,
        left=sum_up(game.rules, after(piles, move)),
        better=taken(better[0], piles, say),
        then=sum_up(game.rules, after(piles, better[0])),
    )


def review(game: Game, page: int, say: Speaker) -> str:
    rules, positions = game.rules, game.positions
    marks = [_mark(rules, *pair) for pair in pairwise(positions)]
    names = [player_name(game, seat, say) for seat in (0, 1)]
    summary = []
    doomed = int(is_won(rules, positions[0]))  # the seat that loses against perfect play
    if game.winner != doomed:
        summary.append(say("review.lost_start", name=names[doomed], count=sum(positions[0])))
    slips = [index for index, mark in enumerate(marks) if mark == SLIPPED]
    summary += [
        _slip(game, index, names[index % 2], say) for index in slips[:2]
    ]  # slips alternate: each player's first
    on_course = game.turn if is_won(rules, game.piles) else 1 - game.turn
    if game.status != FINISHED and game.winner != on_course:
        summary.append(say("review.gave_up", name=names[on_course], count=game.left))

    def step(index: int) -> str:
        before, left = positions[index : index + 2]
        return (
            f"{LETTERS[game.taken_from[index]]} − {game.moves[index]} → {sizes(left)}"
            if game.other_piles
            else f"{before[0]} − {game.moves[index]} → {left[0]}"
        )

    shown = range(page * PAGE, min(len(marks), (page + 1) * PAGE))
    moves = [f"{marks[index]} {index + 1}. {names[index % 2]}: {step(index)}" for index in shown]
    meaning = say("piles.meaning") if game.other_piles and slips else ""
    return lines(say("review.title"), *summary, *moves, say("review.legend") if moves else "", meaning)


def _is_hopeless(game: Game) -> bool:
    """Whether it is lost, and no move lets the opponent go wrong at once."""
    rules, piles = game.rules, game.piles
    return not is_won(rules, piles) and not ways_to_go_wrong(rules, after(piles, trickiest(rules, piles)))


def nudge(game: Game, say: Speaker) -> str:
    if _is_hopeless(game):
        return say("hint.hopeless")
    if game.other_piles:
        return lines(
            say("piles.nudge" if is_won(game.rules, game.piles) else "piles.nudge_lost"), say("piles.meaning")
        )
    if not wins(game.rules, game.left):
        return say("hint.nudge_lost", left=game.left)
    # Only piles that are out of reach, so that the nudge isn't the move.
    reach = game.left - game.rules.legal(game.left)[-1]
    small = [pile for pile in range(1, reach) if not wins(game.rules, pile)][:2]
    return lines(say("hint.nudge", left=game.left), say("hint.small", piles=listed(small)) if small else "")


def best_move(game: Game, say: Speaker) -> str:
    if _is_hopeless(game):
        return say("hint.hopeless")
    if game.other_piles:
        return "💡 " + explain(game.rules, game.piles, say)
    if moves := winning_moves(game.rules, game.left):
        return say("hint.move", take=moves[0], left=game.left - moves[0])
    return say("hint.no_move", take=trickiest_move(game.rules, game.left))
