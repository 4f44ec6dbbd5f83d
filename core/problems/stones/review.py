"""A finished game's review: each player's first mistake, and a mark for every move."""

from collections.abc import Sequence
from itertools import pairwise

from core.problems.stones.board import either
from core.problems.stones.game import FINISHED, Game
from core.problems.stones.marks import KEPT, SLIPPED, move_mark
from core.problems.stones.piles import after, good_moves, is_won
from core.problems.stones.several import LETTERS, explain, position, rules_for, taken, xor_of
from core.problems.stones.table import player_name, spoken_of, wrong_side
from core.text.language import Speaker
from core.text.markup import lines

__all__: list[str] = []

PAGE = 20  # moves
ROOM = 1950  # characters of a page, under its title


def _slip(game: Game, index: int, say: Speaker) -> str:
    rules, piles, move = game.rules, game.positions[index], game.history[index]
    name, better = spoken_of(game, index % 2, say), good_moves(rules, piles)
    if not game.other_piles:
        takes = either([each.take for each in better], say)
        return say("review.slip", name=name, number=index + 1, pile=piles[0], take=move.take, better=takes)
    return say(
        "piles.slip",
        name=name,
        number=index + 1,
        piles=position(piles, say),
        move=taken(move, say),
        left=xor_of(rules, after(piles, move)),
        better=taken(better[0], say),
        then=xor_of(rules, after(piles, better[0])),
    )


def _summary(game: Game, slips: Sequence[int], say: Speaker) -> str:
    start = game.positions[0]
    doomed = int(is_won(game.rules, start))  # the seat that loses against perfect play
    mistakes = [wrong_side(game, say)] if game.chose_wrongly else []
    mistakes += [_slip(game, index, say) for index in slips[:2]]
    told = mistakes[:2]  # the win changes hands with each, so these are each player's first
    if not game.chose_wrongly and game.winner != doomed:
        name = spoken_of(game, doomed, say)
        told.insert(0, say("review.lost_start", name=name, piles=position(start, say)))
    on_course = game.turn if is_won(game.rules, game.piles) else 1 - game.turn
    if game.status != FINISHED and game.winner != on_course:
        name = spoken_of(game, on_course, say)
        told.append(say("review.gave_up", name=name, piles=position(game.piles, say)))
    return lines("📜 " + rules_for(game.rules, start, say), *told)


def _working(game: Game, slips: Sequence[int], say: Speaker) -> str:
    """The Grundy numbers at the first mistake, or else at the start."""
    index = slips[0] if slips and not game.chose_wrongly else 0
    piles = game.positions[index]
    key = "piles.working_before" if index else "piles.working_at_start"
    heading = say(key, number=index + 1, piles=position(piles, say))
    return lines(heading, explain(game.rules, piles, say, largest=max(game.positions[0])))


def _record(game: Game, marks: Sequence[str], say: Speaker) -> list[str]:
    """The choice of side and the moves, a page of them in each part."""
    names, positions = [player_name(game, seat, say) for seat in (0, 1)], game.positions
    told = []
    for index, move in enumerate(game.history):
        source = LETTERS[move.pile] if game.other_piles else positions[index][0]
        left = " · ".join(map(str, positions[index + 1]))
        told.append(f"{marks[index]} {index + 1}. {names[index % 2]}: {source} − {move.take} → {left}")
    parts = [lines(*told[first : first + PAGE]) for first in range(0, len(told), PAGE)]
    if game.chooser is not None:
        side = say("review.second" if game.chooser else "review.first", name=names[game.chooser])
        parts[:1] = [lines(f"{SLIPPED if game.chose_wrongly else KEPT} {side}", *parts[:1])]
    if parts and game.other_piles:
        parts[0] = lines(say("piles.start", piles=position(positions[0], say)), parts[0])
    return [lines(part, say("review.legend")) for part in parts]


def review_pages(game: Game, say: Speaker) -> list[str]:
    marks = [move_mark(game.rules, *pair) for pair in pairwise(game.positions)]
    slips = [index for index, mark in enumerate(marks) if mark == SLIPPED]
    working = [_working(game, slips, say)] if game.other_piles else []
    record = _record(game, marks, say)
    pages = [_summary(game, slips, say)]
    # The working follows the moves, unless that would put it pages away from the mistake that it explains.
    for part in [*working, record[0]] if len(record) > 1 else [*record, *working]:
        joined = f"{pages[-1]}\n\n{part}"
        pages[-1:] = [joined] if len(joined) <= ROOM else [pages[-1], part]
    return [lines(say("review.title"), page) for page in [*pages, *record[1:]]]
