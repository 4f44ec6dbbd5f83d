from itertools import product
from random import Random

import pytest

from core.problems.stones import board, coach, several
from core.problems.stones.game import BOT, Game, Player, begin, choose_start, take
from core.problems.stones.ladder import STAGES, draw_position
from core.problems.stones.piles import good_moves, grundy, is_won, legal_moves
from core.problems.stones.rules import Pile, Rules, pattern
from core.problems.stones.table import table
from core.text.language import ENGLISH, KOREAN
from tests.support.limits import check_text
from tests.support.stones import minimax

ME = Player(1, "me")


def some_rules(seed, largest=9):
    rng = Random(seed)
    return Rules(tuple(sorted(rng.sample(range(1, largest + 1), rng.randint(1, 5)))))


@pytest.mark.parametrize("seed", range(25))
def test_grundy_numbers_against_minimax(seed):
    rules = some_rules(seed)
    for piles in [*product(range(25), repeat=2), *product(range(10), repeat=3), *product(range(5), repeat=4)]:
        assert is_won(rules, piles) == minimax(rules, piles)
    rules, plain = some_rules(seed, 25), []
    for count in range(3000):
        plain.append(min({*range(7)} - {plain[count - n] for n in rules.moves if n <= count}))
    assert [grundy(rules, count) for count in range(3000)] == plain
    check_text(several.show_piles(rules, (10**15, 7, 10**15, 3), KOREAN))


@pytest.mark.parametrize("stage", range(1, len(STAGES) + 1))
def test_a_stage_is_won_by_the_right_start_and_right_moves_and_by_nothing_else(stage):
    rng = Random(stage)
    assert 70 < sum(minimax(*draw_position(STAGES[stage - 1], rng)) for _ in range(200)) < 130
    for right in [True, False] * 10:
        game = begin(Game(1, 1, Rules(), 0, (ME, BOT), 0, "en", 0, stage=stage, open_start=True), rng)
        game = choose_start(game, 1, minimax(game.rules, game.piles) == right, 0, rng)
        while not game.over:
            check_text(coach.nudge(game, KOREAN) + "\n" + coach.best_move(game, ENGLISH))
            move = rng.choice(good_moves(game.rules, game.piles) or legal_moves(game.rules, game.piles))
            game = take(game, 1, len(game.moves), move.take, 0, rng, move.pile)
        assert (game.players[game.winner] == ME) == right
        check_text(table(game, KOREAN))
        check_text(coach.review(game, 0, ENGLISH))


def test_a_pile_is_explained_as_a_person_would():
    assert "6 leaves 6 when divided by 7. Take 4 to leave 2, which loses." in board.show(Pile(6), ENGLISH)
    assert "✅ Taking 15 leaves 🟧5." in board.show(Pile(20, Rules((10, 15))), ENGLISH)
    assert "1,000,000개" in board.show(Pile(10**6), KOREAN)
    assert "예외로, 1개일 때도 져요." in board.describe_pattern(Rules((2, 4, 7)), KOREAN)


@pytest.mark.parametrize("seed", range(60))
def test_a_pattern_and_its_exceptions_are_the_whole_truth(seed):
    rules = Rules(some_rules(seed, 25).moves, seed % 2 == 0)
    known, (also, but) = pattern(rules), board._exceptions(pattern(rules))
    for count in range(1, 400):
        loses = count in also or (count % known.period in known.losing_remainders and count not in but)
        assert loses != minimax(rules, (count,))
    check_text(board.describe_pattern(rules, ENGLISH))


def test_no_hint_promises_a_slip_that_cannot_happen():
    game = Game(1, 1, Rules(last_wins=False), 1, (ME, BOT), 0, "en", 0)
    assert coach.best_move(game, ENGLISH) == coach.nudge(game, ENGLISH) == ENGLISH("hint.hopeless")
