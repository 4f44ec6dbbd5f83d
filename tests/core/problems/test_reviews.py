"""What reviews, hints and answers claim, read back from their text and checked by search."""

import re
from dataclasses import replace
from random import Random

import pytest

from core.problems.stones import board, coach, questions, several
from core.problems.stones.game import BOT, Game, Player, begin, choose_start, resign, take
from core.problems.stones.review import review_pages
from core.problems.stones.rules import MAX_COUNT, Pile, Rules
from core.problems.stones.table import table
from core.text.language import ENGLISH, KOREAN
from tests.support.limits import check_text
from tests.support.stones import following, minimax, nim_heap

HOST, GUEST = Player(1, "host"), Player(2, "guest")


def some_start(rng):
    count = rng.choice((1, 1, 2, 3, 4))
    rules = Rules(tuple(sorted(rng.sample(range(1, 7), rng.randint(1, 3)))), count > 1 or rng.random() < 0.5)
    return rules, (rng.randint(6, 12), *(rng.randint(1, 24 // count) for _ in range(count - 1)))


def duel(rules, piles, players=(HOST, GUEST), **more):
    game = Game(1, 1, rules, piles[0], players, 0, "en", 0, other_piles=piles[1:], **more)
    return begin(game, Random(0))


def played(rng):
    """A duel in which the guest chose the side, or nobody did, and its positions."""
    rules, piles = some_start(rng)
    game = choose_start(duel(rules, piles, open_start=True), GUEST.id, rng.random() < 0.5, 0, rng)
    game, positions = replace(game, open_start=rng.random() < 0.7), [piles]
    while moves := following(rules, positions[-1]):
        if rng.random() < 0.08:
            return resign(game, rng.choice((1, 2))), positions
        pile, stones = rng.choice(list(moves))
        game = take(game, game.players[game.turn].id, len(game.moves), stones, 0, rng, pile)
        positions.append(moves[pile, stones])
    return game, positions


def mark_of(rules, before, left):
    return "⚪" if not minimax(rules, before) else "❌" if minimax(rules, left) else "✅"


def named(piles):
    if len(piles) == 1:
        return f"{piles[0]} stone{'s' * (piles[0] != 1)}"
    return " · ".join(f"{letter}\u00a0{count}" for letter, count in zip("ABCD", piles, strict=False))


def moves_in(text):
    return [("ABCD".index(pile), int(stones)) for stones, pile in re.findall(r"(\d+) from ([A-D])\b", text)]


def winning(rules, piles):
    return [move for move, left in following(rules, piles).items() if not minimax(rules, left)]


def check_working(text, rules, piles):
    """The table, each pile's number and the winning moves."""
    counts, numbers = (" ".join(re.findall(rf"(?m)^{row} ([ \d]+)$", text)).split() for row in "NG")
    assert [int(each) for each in counts] == list(range(len(counts))) and len(counts) > max(piles)
    assert [int(each) for each in numbers] == [nim_heap(rules, count) for count in range(len(counts))]
    derived = re.findall(r"Pile \w: (\d+) (?:can become (.+)|allows no move), .* \*\*(\d)\*\*", text)
    for (count, reached, own), pile in zip(derived, piles, strict=True):
        left = [each for (each,) in following(rules, (pile,)).values()]
        assert (int(count), int(own)) == (pile, nim_heap(rules, pile))
        assert reached == " or ".join(f"{each} (G={nim_heap(rules, each)})" for each in left)
    assert moves_in("\n".join(re.findall("(?m)^✅ T.*", text))) == winning(rules, piles)
    assert ("player to move wins" in text) == minimax(rules, piles)


def test_reviews_agree_with_search(sweep):
    wrong_sides = 0
    for seed in range(5000 if sweep else 300):
        game, positions = played(Random(seed))
        rules, names, start = game.rules, [each.name for each in game.players], positions[0]
        text = "\n".join(review_pages(game, ENGLISH))
        marks = [mark_of(rules, *positions[at : at + 2]) for at in range(len(positions) - 1)]
        assert re.findall(r"(?m)^(.) \d+\. ", text) == marks

        doomed = names[minimax(rules, start)]
        chose_wrongly = game.open_start and doomed == "guest"
        wrong_sides += chose_wrongly
        side = ("first", "second")[names.index("guest")]
        expected = [("❌" if chose_wrongly else "✅", side)] * game.open_start
        assert re.findall(r"(?m)^(.) guest: chose to go (\w+)", text) == expected
        lost_anyway = not chose_wrongly and names[game.winner] != doomed
        told = re.findall(r"For (\w+), the start was lost anyway: (.*), against", text)
        assert told == [(doomed, named(start))] * lost_anyway

        first_slips = {"guest": None} if chose_wrongly else {}
        for at, mark in enumerate(marks):
            if mark == "❌":
                first_slips.setdefault(names[at % 2], at)
        told = re.findall(r"First slip by (\w+): (.*)", text)
        assert [name for name, _ in told] == list(first_slips)
        for (_, sentence), at in zip(told, first_slips.values(), strict=True):
            if at is None:
                assert sentence.startswith(f"choosing to go {side}. From {named(start)},")
                assert f"**going {side}**" not in sentence
            elif len(start) == 1:
                better = " or ".join(str(stones) for _, stones in winning(rules, positions[at]))
                assert sentence.startswith(f"move {at + 1} ") and f"**{better}**" in sentence
            else:
                made, better = moves_in(sentence)
                assert sentence.startswith(f"with {named(positions[at])}, move {at + 1} ")
                assert following(rules, positions[at])[made] == positions[at + 1]
                assert better in winning(rules, positions[at])

        on_course = names[(len(marks) + (not minimax(rules, positions[-1]))) % 2]
        gave_up = [(on_course, named(positions[-1]))] * (on_course != names[game.winner])
        assert re.findall(r"(\w+) could still have won, with (.*) left", text) == gave_up
        if len(start) > 1:
            assert "one pile only" in text and not re.search(r"\d stones?\b", text)
            check_working(text, rules, positions[next(iter(first_slips.values()), 0) or 0])
    assert wrong_sides > 50


def test_answers_and_hints_agree_with_search():
    for seed in range(200):
        rules, piles = some_start(Random(seed))
        if len(piles) == 1:
            text = board.show(Pile(piles[0], rules), ENGLISH)
            marks = [mark_of(rules, piles, left) for left in following(rules, piles).values()]
            assert re.findall(r"(?m)^(.) Taking", text) == marks
            for mark, count in re.findall(r"([^\w\s(,\u00a0])(\d+)", text):
                assert mark == ("🔵" if minimax(rules, (int(count),)) else "🟧")
            continue
        check_working(several.show_piles(rules, piles, ENGLISH), rules, piles)
        game = duel(rules, piles)
        if minimax(rules, piles):
            hint = coach.best_move(game, ENGLISH)
            check_working(hint, rules, piles)
            assert moves_in(hint)[0] in winning(rules, piles)
            assert not moves_in(coach.nudge(game, ENGLISH))
            assert named(piles) in coach.nudge(game, ENGLISH)


@pytest.mark.parametrize("say", [ENGLISH, KOREAN])
def test_a_questions_table_and_its_legend_use_the_marks_of_piles(say):
    working = questions._table(Rules(), 7, say)
    assert "🟧🔵🟧🔵🔵🔵🔵🟧" in working and not re.search("[✅❌]", working)


def test_a_table_that_is_cut_says_how_it_goes_on():
    assert "From N = 0 on, G has a period of 7." in several.grundy_table(Rules(), 10**15, ENGLISH)
    assert "From N = 8 on, G has a period of 3." in several.grundy_table(Rules((2, 4, 7)), 99, ENGLISH)
    assert ENGLISH("piles.goes_on") in several.grundy_table(Rules((25,)), 42, ENGLISH)
    assert several.grundy_table(Rules((25,)), 41, ENGLISH).endswith("```")


@pytest.mark.parametrize("seed", range(4))
def test_the_longest_games_and_names_fit_and_lose_no_move(seed):
    rng, players = Random(seed), (Player(1, "*" * 32), Player(2, "🐍🐍" + "_" * 30))
    rules = Rules((1, *sorted(rng.sample(range(2, 26), 4))))
    game = duel(rules, (100, 100, 99, 98), players, open_start=True)
    game = choose_start(game, 2, seed < 2, 0, rng)
    for say in (ENGLISH, KOREAN):
        check_text(coach.best_move(game, say))
        check_text(several.show_piles(rules, [10**15 - rng.randrange(99) for _ in range(4)], say))
    while not game.over:
        pile, stones = rng.choice(list(following(rules, game.piles)))
        game = take(game, game.players[game.turn].id, len(game.moves), stones, 0, rng, pile)
    for say in (ENGLISH, KOREAN):
        pages = review_pages(game, say)
        for text in [*pages, table(game, say)]:
            check_text(text)
        numbers = re.findall(r"(?m)^. (\d+)\. ", "\n".join(pages))
        assert [int(each) for each in numbers] == list(range(1, len(game.moves) + 1))


def test_korean_offers_moves_as_alternatives():
    text = several.show_piles(Rules(), (3, 5, 7), KOREAN)
    assert "그 대신 C에서 1개 또는 C에서 3개를 가져가도" in text
    assert "3개에서는 2개(G=0) 또는 0개(G=0)만 남길 수 있어요. 여기에 없는 가장 작은 G는 **1**이에요." in text
    assert "1 또는 3개를 가져가도" in board.show(Pile(9, Rules((1, 3, 5))), KOREAN)


def test_a_korean_sentence_gives_every_member_their_title_and_the_bot_none():
    for seed in range(60):
        game, _ = played(Random(seed))
        if seed % 2:
            game = replace(
                game,
                players=tuple(BOT if seat == game.winner else each for seat, each in enumerate(game.players)),
            )
        text = "\n".join([table(game, KOREAN), *review_pages(game, KOREAN)])
        assert not re.search("(host|guest)(?! 님|:)|봇 님", text), text


def test_the_largest_piles_with_the_most_winning_moves_fit_a_message():
    piles = (MAX_COUNT - 1, MAX_COUNT - 2, MAX_COUNT - 3, MAX_COUNT - 5)
    for say in (ENGLISH, KOREAN):
        check_text(several.show_piles(Rules((1, 19, 21, 23, 25)), piles, say))
