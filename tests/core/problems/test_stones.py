from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.problems.stones.board import describe_pattern, show, strip
from core.problems.stones.game import BOT, Game, Player, begin, bot_move, choose_pile, take
from core.problems.stones.rules import BOJ, POWERS_OF_FOUR, Pile, Rules, pattern, perfect_line, winner, wins
from core.text.language import ENGLISH, KOREAN
from tests.support import brute
from tests.support.limits import check_text
from tests.support.strategies import stone_rules

CY_WINS = {9655: (2, {0}), 9656: (2, {1}), 9657: (7, {0, 2}), 9658: (7, {1, 3}), 9661: (5, {0, 2})}
CY_WINS |= {9659: CY_WINS[9655], 9660: CY_WINS[9657]}
counts = st.integers(1, 200) | st.integers(1, 10**15)


@pytest.mark.parametrize("number", BOJ)
def test_known_answers(number):
    period, remainders = CY_WINS[number]
    for count in [*range(1, 200), *range(10**15 - 20, 10**15 + 1)]:
        assert winner(Pile(count, BOJ[number][0])) == ("CY" if count % period in remainders else "SK")


@settings(max_examples=200)
@given(stone_rules)
def test_any_rules_agree_with_a_table_far_past_the_period(rules):
    known = pattern(rules)
    table = brute.stones_table(rules.moves, rules.last_wins, known.start + 6 * known.period + 500)
    assert [wins(rules, count) for count in range(len(table))] == table
    assert known.start == 0 or table[known.start - 1] != table[known.start - 1 + known.period]
    tail = table[known.start :]
    assert all(tail[shorter:] != tail[:-shorter] for shorter in range(1, known.period))


@pytest.mark.parametrize("base", [2, 3, 4, 5, 6])
def test_powers_agree_with_a_table(base):
    table = brute.stones_table([base**power for power in range(13)], True, 5000)
    assert [wins(Rules((), base=base), count) for count in range(5000)] == table


@given(stone_rules | st.just(POWERS_OF_FOUR), counts)
def test_the_line_of_play_is_legal_perfect_and_whole(rules, count):
    parts, finished = perfect_line(Pile(count, rules), 60)
    for moves, times in parts:
        assert times == 1 or len(moves) % 2 == 0
        for lap in {0, times // 2, times - 1}:
            left = count - lap * sum(moves)
            for move in moves:
                assert move in rules.legal(left) and wins(rules, left) != wins(rules, left - move)
                left -= move
        count -= times * sum(moves)
    assert finished == (not rules.legal(count))


@given(stone_rules | st.just(POWERS_OF_FOUR), counts)
def test_replies_fit_discord(rules, count):
    for say in (ENGLISH, KOREAN):
        check_text(show(Pile(count, rules), say))


def test_the_strip_and_an_irregular_start():
    assert strip(Pile(7), ENGLISH).splitlines()[5:7] == ["🟧0 🔵1 🟧2 🔵3 🔵4", "🔵5 🔵6 🟧7"]
    assert describe_pattern(Rules((2, 4, 7)), ENGLISH) == (
        "A pile loses when it leaves 0 on division by 3. As an exception, it also loses at 1. It wins at 3, though."
    )


class Nth:
    """Stands in for chance, so that a test can try each of the bot's choices."""

    def __init__(self, index):
        self.index = index

    def choice(self, options):
        return options[self.index % len(options)]


@pytest.mark.parametrize("rules", [Rules(), Rules(last_wins=False), Rules((2, 5, 9), False), POWERS_OF_FOUR])
def test_from_every_pile_against_every_reply_the_bot_wins_whenever_it_can(rules):
    table = brute.stones_table(rules.moves or (1, 4, 16, 64), rules.last_wins, 101)
    opening = Game(1, 0, rules, 0, (BOT, Player(7)), 1, "en", 0)
    won = [pile for pile in range(1, 101) if table[pile] and rules.legal(pile)]
    waiting = [begin(replace(opening, start=pile), Nth(index)) for pile in won for index in range(4)]
    seen, ends = set(), 0
    while waiting:
        game = waiting.pop()
        if game.over:
            assert game.players[game.winner] == BOT
            ends += 1
        elif game.left not in seen:
            seen.add(game.left)
            replies = rules.legal(game.left)
            waiting += [take(game, 7, len(game.moves), move, 0, Nth(i)) for move in replies for i in range(4)]
    assert ends and len(seen) > 20


@given(stone_rules)
def test_a_lost_bot_leaves_the_most_ways_to_go_wrong(rules):
    table = brute.stones_table(rules.moves, rules.last_wins, 101)
    for pile in range(rules.moves[0], 101):
        if not table[pile]:
            slips = {m: sum(table[pile - m - n] for n in rules.legal(pile - m)) for m in rules.legal(pile)}
            assert slips[bot_move(rules, pile, Random(pile))] == max(slips.values())


@given(stone_rules, st.booleans(), st.randoms())
def test_a_chosen_pile_suits_the_member(rules, first, rng):
    pile = choose_pile(rules, first, rng)
    assert rules.moves[0] <= pile <= 100
    assert (brute.minimax(rules.moves, rules.last_wins, pile) == 1) == first


def test_the_casual_bot_sometimes_errs():
    rng = Random(1)
    assert 10 < sum(bot_move(Rules(), 8, rng, casual=True) != 1 for _ in range(200)) < 100
