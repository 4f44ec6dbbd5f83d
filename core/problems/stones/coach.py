"""Hints during a game."""

from core.problems.stones.board import listed
from core.problems.stones.game import Game, trickiest_move
from core.problems.stones.piles import after, good_moves, is_won, trickiest, ways_to_go_wrong
from core.problems.stones.rules import Rules, winning_moves, wins
from core.problems.stones.several import explain, grundy_table, position, taken, xor_of
from core.text.language import Speaker
from core.text.markup import lines


def _is_hopeless(game: Game) -> bool:
    """Whether it is lost, and no move lets the opponent go wrong at once."""
    rules, piles = game.rules, game.piles
    return not is_won(rules, piles) and not ways_to_go_wrong(rules, after(piles, trickiest(rules, piles)))


def nudge(game: Game, say: Speaker) -> str:
    if _is_hopeless(game):
        return say("hint.hopeless")
    if game.other_piles:
        key = "piles.nudge" if is_won(game.rules, game.piles) else "piles.nudge_lost"
        advice = say(key, piles=position(game.piles, say), xor=xor_of(game.rules, game.piles))
        return lines(advice, grundy_table(game.rules, max(game.piles), say))
    if not wins(game.rules, game.left):
        return say("hint.nudge_lost", left=game.left)
    # Only piles that are out of reach, so that the nudge isn't the move.
    reach = game.left - game.rules.legal(game.left)[-1]
    small = [pile for pile in range(1, reach) if not wins(game.rules, pile)][:2]
    return lines(say("hint.nudge", left=game.left), say("hint.small", piles=listed(small)) if small else "")


def _move_among_piles(rules: Rules, piles: tuple[int, ...], say: Speaker) -> str:
    if moves := good_moves(rules, piles):
        return say("piles.hint", move=taken(moves[0], say), piles=position(piles, say))
    return say("piles.no_move", move=taken(trickiest(rules, piles), say), piles=position(piles, say))


def best_move(game: Game, say: Speaker) -> str:
    if _is_hopeless(game):
        return say("hint.hopeless")
    if game.other_piles:
        return lines(_move_among_piles(game.rules, game.piles, say), explain(game.rules, game.piles, say))
    if moves := winning_moves(game.rules, game.left):
        return say("hint.move", take=moves[0], left=game.left - moves[0])
    return say("hint.no_move", take=trickiest_move(game.rules, game.left))
