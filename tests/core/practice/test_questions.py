"""Every kind of question, against answers worked out from its facts by brute force."""

import re
from collections import Counter
from functools import cache

import pytest

from core.practice import cards
from core.practice.grade import Attempt, grade
from core.practice.question import KINDS, generate
from core.problems.snake.parse import parse, write
from core.problems.snake.rules import Game
from core.teaching.question_kind import INPUT, LEVELS
from core.text.language import ENGLISH, KOREAN, catalogue
from tests.support import brute
from tests.support.limits import check_text


def words(*numbers):
    return " ".join(map(str, numbers))


def snake(kind, size, apples, turns, second):
    game = Game(size, tuple(map(tuple, apples)), tuple(map(tuple, turns)))
    assert parse(write(game)).case == game
    path, crash = brute.snake_path(size, apples, turns)
    assert sum(x < len(path) for x, _ in turns) >= 2, "it must turn on the rules"
    if kind in ("head", "length"):
        return words(*path[second][0]) if kind == "head" else words(path[second][1])
    return (
        words(len(path)) if kind == "when" else "body" if min(crash) >= 1 and max(crash) <= size else "wall"
    )


@cache
def walk():
    """Number ↔ offset from the centre, by walking the largest spiral's legs."""
    cells, way = [None, 0j], -1
    for leg in range(2, 2010):
        cells += [cells[-1] + way * step for step in range(1, leg // 2 + 1)]
        way *= -1j
    return cells, {cell: number for number, cell in enumerate(cells)}


def spiral(kind, size=0, number=0, cell=None, side=None):
    (cells, numbers), centre = walk(), (size + 1) / 2 * (1 + 1j)
    if kind == "ring":
        return words(int(max(abs(cells[number].real), abs(cells[number].imag))))
    if kind == "where":
        return words(int((cells[number] + centre).real), int((cells[number] + centre).imag))
    found = numbers[
        complex(*cell) - centre
        if cell
        else cells[number] + {"up": -1, "down": 1, "left": -1j, "right": 1j}[side]
    ]
    assert found <= size * size
    return words(found)


@cache
def table_and_period(moves, last_wins):
    table = brute.stones_table(moves, last_wins, 600)
    return table, next(period for period in range(1, 200) if table[100 + period :] == table[100:-period])


def stones(kind, moves, last_wins, count):
    table, period = table_and_period(tuple(moves), last_wins)
    assert kind != "misere" or not last_wins
    if kind == "moves":
        return words(*(take for take in moves if take <= count and not table[count - take]))
    if kind == "losing":
        return words(*(n for n in range(1, count + 1) if not table[n]))
    return (
        words(period)
        if kind == "period"
        else "SK"
        if table[count if count < 600 else 100 + (count - 100) % period]
        else "CY"
    )


def robot(kind, input):
    return words(brute.robot_answer(input))


def whirl(kind, **facts):
    rows = brute.whirl_output(words(*facts.values()) if kind == "width" else words(*[*facts.values()] * 2))
    return words(max(len(word) for row in rows for word in row.split())) if kind == "width" else rows[0]


def tornado(kind, sand):
    return words(sand - sum(sand * share // 100 for share in (5, 10, 10, 7, 7, 2, 2, 1, 1)))


def check_code_question(question):
    """The right letter stands before the right line, or before the one that was spoiled."""
    wanted = question.facts["wrong" if question.kind == "line" else "right"]
    assert re.search(rf"(?m)^{question.answer}│ *{re.escape(wanted)}$", question.figure["en"])


def check_counterexample(question):
    game = parse(question.answer).case
    right = brute.snake_answer(game.size, game.apples, game.turns)
    assert game.size == question.facts["size"] and right >= question.facts["seconds"]
    told, wrong = map(int, re.findall(r"\d+", ENGLISH(grade(question, question.answer).remark)))
    assert told == right != wrong


@pytest.mark.parametrize(("topic", "kind"), KINDS)
def test_answers_agree_with_brute_force(topic, kind, sweep):
    is_code = kind in ("line", "gap")
    seeds = (100 if is_code else 700) if sweep else (5 if is_code else 15)  # for each of three levels
    for level in LEVELS:
        questions = [generate(topic, kind, level, seed) for seed in range(seeds)]
        for question in questions:
            if question.form == INPUT:
                check_counterexample(question)
            elif is_code:
                check_code_question(question)
            else:
                assert question.answer == globals()[topic](kind, **question.facts)
            assert question.answer not in question.slips
            if question.choices:
                assert (
                    question.choices.count(question.answer) == 1
                    and 2 <= len(set(question.choices)) == len(question.choices) <= 4
                )
                assert question.labels or set(question.choices) - {question.answer} <= set(question.slips)
            if question.form == "cell":
                assert all(
                    1 <= int(n) <= question.facts["size"] for each in question.choices for n in each.split()
                )
            wrong = Attempt(next(iter(question.slips), None), False)
            for say in (ENGLISH, KOREAN):
                check_text(cards.posed(question, say), 1300 if is_code else 900)
                check_text(cards.verdict(question, wrong, say), 1700)
                if question.aliases or not question.labels:  # what is shown can be typed back
                    assert grade(question, question.spell(question.answer, say)).correct
        if not sweep:  # too few to count on
            continue
        fewest = {"corner": 12, "line": 20, "gap": 4}.get(kind, 35)  # other letters make no new question
        assert len({question.fingerprint for question in questions}) >= fewest
        commonest = Counter(question.answer for question in questions).most_common(1)[0][1]
        assert commonest / seeds < (0.57 if questions[0].labels else 0.4), "one answer mustn't pay"
        places = Counter(each.choices.index(each.answer) for each in questions if each.choices)
        assert not places or max(places.values()) < 0.57 * places.total()


def test_a_seed_gives_one_question():
    assert all(generate(*kind, 2, 5) == generate(*kind, 2, 5) for kind in KINDS)


def test_a_counterexample_is_graded_by_running_the_mistake():
    question = generate("snake", "break", 3, 0)
    question.facts.update(variant="tail_first", size=2, seconds=4)
    assert grade(question, "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D").correct
    assert not grade(question, "2/0/3/1 D/2 D/3 D").correct


def test_the_working_marks_each_move_of_the_stones():
    for seed in range(30):
        question = generate("stones", "moves", 2, seed)
        marks = {
            take: mark for mark, take in re.findall(r"(?m)^(✅|❌|⚪) (\d+)개를", question.working["ko"])
        }
        assert len(marks) >= 2 and [take for take in marks if marks[take] == "✅"] == question.answer.split()
        assert ("⚪" in marks.values()) == (not question.answer)


def test_korean_counts_plainly():
    """세요 reads as an order, and a number before 번 as a problem's."""
    assert [
        key for key, texts in catalogue().items() if re.search(" 세요|번 고리|앞이 그 칸", texts["ko"])
    ] == []
    assert all("번째 고리" in generate("whirl", "cell", 1, seed).working["ko"] for seed in range(20))
