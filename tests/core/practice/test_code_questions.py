"""Code questions have one right answer, in every programming language, and show all that decides it."""

import ast
import re
import shutil
from difflib import SequenceMatcher
from functools import partial
from itertools import pairwise, permutations
from random import Random
from statistics import mean

import pytest

from core.practice import cards
from core.practice.choose import Past, Wish, for_practice, for_round
from core.practice.grade import Attempt
from core.practice.question import generate
from core.practice.spoilers import clash
from core.problems import TOPICS
from core.problems.snake.parse import parse
from core.teaching.code_puzzle import Slip, crossings
from core.teaching.code_questions import code_kinds, wrong_choices_at
from core.teaching.listing import listing, rows
from core.text.language import ENGLISH, KOREAN
from tests.support import brute
from tests.support.limits import BLOCK, check_text
from tests.support.mending import Search
from tests.support.puzzles import PUZZLES, name_of, outputs_in, start, unspoiled

BY_NAME = {each.name: each for each in PUZZLES}
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=name_of)


def sand_lost(size, row, column, sand):
    """The task's picture, with the rest as its α."""
    picture = [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]]
    flying = {(row + r - 2, column + c - 2): sand * picture[r][c] // 100 for r in range(5) for c in range(5)}
    flying[row, column - 1] = sand - sum(flying.values())
    return sum(amount for cell, amount in flying.items() if min(cell) < 1 or max(cell) > size)


def right_output(puzzle, text):
    numbers = [int(word) for word in re.findall(r"-?\d+", text)]
    match puzzle.topic, numbers:
        case "snake", _:
            return brute.snake_answer(**vars(parse(text).case))
        case "spiral", _:
            return "{} {}".format(*brute.spiral_cell(*numbers))
        case "stones", [count]:
            return "SK" if brute.minimax((1, 3, 4), True, count) > 0 else "CY"
        case "robot", _:
            return brute.robot_answer(text)
        case "whirl", _:
            return brute.whirl_output(text * 2)[0]
        case "tornado", [size, moves]:  # its path is the spiral's, mirrored in the diagonal
            return "{1} {0}".format(*brute.spiral_cell(size, moves + 1))
    return sand_lost(*numbers)


def every_slip(puzzle):
    return list(dict.fromkeys([*puzzle.slips, *(slip for each in puzzle.wrong_choices for slip in each)]))


def search(puzzle):
    return Search((partial(start, puzzle, text), right) for text, right in puzzle.outputs.items())


@each_puzzle
def test_a_program_is_right_and_each_slip_prints_something_wrong(puzzle):
    assert len(puzzle.outputs) >= 30
    for text, printed in puzzle.outputs.items():
        assert printed == str(right_output(puzzle, text)), text
    lines = [line.strip() for line in puzzle.shown]
    for slip in every_slip(puzzle):
        assert lines.count(slip.right) == 1 and set(slip.rivals) <= set(lines), slip
        assert puzzle.failures(slip) and all(wrong for *_, wrong in puzzle.failures(slip)), slip
        assert all(len(text.replace("\n", " / ")) <= 120 for text, *_ in puzzle.failures(slip)), "cut off"
        assert not slip.mistake or slip.mistake in [each.key for each in TOPICS[puzzle.topic].mistakes]


@each_puzzle
def test_no_helper_is_hidden_and_what_is_read_is_named(puzzle):
    names = [each for each in ast.walk(ast.parse("\n".join(puzzle.shown))) if isinstance(each, ast.Name)]
    used = {each.id for each in names} - {"range", "print", "min", "max", "abs", "deque"}
    hidden = used - {each.id for each in names if isinstance(each.ctx, ast.Store)} | used & puzzle.given
    assert hidden <= puzzle.given and "def " not in puzzle.source and "lambda" not in puzzle.source
    draft = code_kinds([puzzle])[0].make(Random(0), 1)
    for say in (ENGLISH, KOREAN):
        assert hidden <= set(re.findall(r"`(\w+)", draft.figure(say).split("```")[0]))


def test_the_search_finds_a_second_way_to_mend():
    spiral = BY_NAME["spiral/puzzle"]
    mirrored = spiral.shown_with(Slip("d = (d + 1) % 4", "d = (d + 3) % 4"))
    found = {
        line.strip(): search(spiral).mend(mirrored, at) for at, line in enumerate(mirrored) if "dc" in line
    }
    assert found["c += dc[d]"] == "c -= dc [ d ]"
    assert search(spiral).mend(mirrored, mirrored.index("    k += 1")) is None


@pytest.mark.parametrize(
    ("name", "wrong", "line", "edit"),
    [
        ("stones/puzzle", "moves = [4,3,1]", "    for k in moves:", "sorted(moves)"),
        ("stones/puzzle_bases", "for i in range(6, n+1):", "dp[2] = 0", "dp [ 5 ] = 1"),
    ],
)
def test_the_search_wraps_a_list_and_changes_two_numbers(name, wrong, line, edit):
    puzzle = BY_NAME[name]
    slip, at = next(each for each in puzzle.slips if each.wrong == wrong), puzzle.shown.index(line)
    assert search(puzzle).mend(puzzle.shown_with(slip), at) == edit and at not in puzzle.decoys(slip)


@pytest.mark.sweep
@each_puzzle
def test_no_small_edit_of_another_marked_line_mends_the_program(puzzle):
    searching = search(puzzle)
    rivals = [
        (slip.wrong, puzzle.shown[at].strip(), edit)
        for slip in puzzle.slips
        for at in puzzle.decoys(slip)
        if (edit := searching.mend(puzzle.shown_with(slip), at))
    ]
    assert rivals == []


def test_two_edits_are_crossed():
    assert list(crossings("a {+|-} {1|2|3}")) == [
        ("a + 1", "a - 1", "a + 2", "a - 2"),
        ("a + 1", "a - 1", "a + 3", "a - 3"),
    ]


def likeness(choice, choices):
    return round(sum(SequenceMatcher(None, choice, other).ratio() for other in choices), 6)


def chance_of_guessing(choices, score, pick):
    """The right choice is the first."""
    scores = [score(each, choices) for each in choices]
    return (scores[0] == pick(scores)) / scores.count(pick(scores))


@pytest.mark.parametrize("language", ["python", "java"])
@pytest.mark.parametrize("score", [likeness, lambda choice, _: len(choice)], ids=["likeness", "length"])
@pytest.mark.parametrize("pick", [max, min])
def test_comparing_a_gaps_choices_is_little_better_than_chance(language, score, pick):
    def chance(puzzle, slips):
        options = [Slip(slips[0].right, slips[0].right), *slips]
        choices = [puzzle.line_with(each, language).replace(" ", "") for each in options]
        assert len(set(choices)) == 4
        return chance_of_guessing(choices, score, pick)

    chances = {
        (puzzle, level): mean(chance(puzzle, slips) for slips in wrong_choices_at(puzzle, level))
        for puzzle in PUZZLES
        for level in (1, 2, 3)
    }
    for level in (1, 2, 3):
        assert mean(chances[puzzle, level] for puzzle in PUZZLES) < 0.36, level
    for topic in TOPICS:
        assert mean(value for (puzzle, _), value in chances.items() if puzzle.topic == topic) < 0.45, topic


@pytest.mark.parametrize("topic", TOPICS)
def test_a_gap_offers_its_levels_choices_and_the_right_one_is_the_programs(topic):
    for seed in range(12):
        level = 1 + seed % 3
        question = generate(topic, "gap", level, seed)
        puzzle = BY_NAME[question.program]
        choices = dict(re.findall(r"(?m)^([A-D])│(.+)", question.figure["en"]))
        assert choices.pop(question.answer) in [line.strip() for line in puzzle.shown]
        assert set(choices.values()) in [
            {slip.wrong for slip in each} for each in wrong_choices_at(puzzle, level)
        ]


@each_puzzle
def test_a_higher_levels_wrong_choices_fail_more_seldom(puzzle):
    easy, middling, hard = (
        mean(min(map(puzzle.failure_rate, slips)) for slips in wrong_choices_at(puzzle, level))
        for level in (1, 2, 3)
    )
    assert easy >= middling >= hard and easy > hard


def marked_lines(figure):
    """Each one's first row, by letter and without spaces."""
    return {letter: code.replace(" ", "") for letter, code in re.findall(r"(?m)^([A-D])│(.+)", figure)}


@pytest.mark.parametrize("topic", TOPICS)
def test_only_lines_that_cannot_mend_it_are_marked_and_the_same_in_each_language(topic, sweep):
    for seed in range(200 if sweep else 15):
        question = generate(topic, "line", 1 + seed % 3, seed)
        puzzle, facts = BY_NAME[question.program], question.facts
        slip = next(each for each in puzzle.slips if each[:2] == (facts["right"], facts["wrong"]))
        python = BLOCK.search(question.figure["en"])[1].splitlines()
        assert len(python) == len(puzzle.shown), "folded Python wouldn't run"
        places = {row[0]: at for at, row in enumerate(python) if row[0] != " "}
        for language in ("java", "cpp"):
            by_line = {
                row.line: row.before + row.code + row.after for row in puzzle.rows_with(slip, language)
            }
            marked = marked_lines(question.written_in(language).figure["en"])
            assert list(marked) == list(places) == question.choices
            assert all(
                "".join(by_line[at].split()).startswith(marked[letter]) for letter, at in places.items()
            )
        assert puzzle.shown[places.pop(question.answer)].strip() == slip.right
        assert set(places.values()) <= set(puzzle.decoys(slip))
        assert not {puzzle.shown[at].strip() for at in places.values()} & set(slip.rivals)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_language_fits_a_phone_and_no_output_reads_as_the_answer(topic, sweep):
    for kind, seed in ((kind, seed) for kind in ("line", "gap") for seed in range(60 if sweep else 3)):
        question = generate(topic, kind, 3, seed)
        for language, label in (("python", "Python"), ("java", "Java"), ("cpp", "C++"), ("c", "C++")):
            shown = question.written_in(language)
            assert (shown.answer, shown.choices) == (question.answer, question.choices)
            for say in (ENGLISH, KOREAN):
                posed = cards.posed(shown, say)
                check_text(posed, 1500)
                check_text(cards.verdict(shown, Attempt("A", False), say), 1800)
                assert say("puzzle.language", language=label) in posed
                assert (say("puzzle.no_c") in posed) == (language == "c")
                assert (";" in BLOCK.search(posed)[1]) == (language != "python")
                assert not re.search("정답|[Aa]nswer", posed)


def test_a_listing():
    lines = [
        "k = 0",
        "for i in range(n):",
        "    if not ok[i] or k // 2 > 1:",
        "        k += 1",
        "        m = k",
    ]
    lines += ["    else:", "        m = 2", "        k -= m", "print(k)"]
    assert [" " * row.depth + row.before + row.code + row.after for row in rows(lines, {"n"}, "java")] == [
        "int k = 0;",
        "for (int i = 0; i < n; i++) {",
        " if (!ok[i] || k / 2 > 1) {",
        "  k++;",
        "  int m = k;",
        " } else {",
        "  int m = 2;",
        "  k -= m;",
        " }",
        "}",
        "System.out.println(k);",
    ]
    assert listing(rows(["if n:", "    n = 0"], {"n"}, "cpp"), {1: "A"}) == " │if (n)\nA│ n = 0;"


@pytest.mark.sweep
@pytest.mark.parametrize(("language", "compiler"), [("java", "javac"), ("cpp", "g++")])
def test_java_and_cpp_print_what_the_python_does(language, compiler, tmp_path):
    """The right program on every input, and each slip on every input that a question can show."""
    if not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    expected = {}
    for puzzle in PUZZLES:
        expected |= {(puzzle, unspoiled(puzzle), text): right for text, right in puzzle.outputs.items()}
        for slip in every_slip(puzzle):
            expected |= {(puzzle, slip, text): wrong for text, _, wrong in puzzle.failures(slip)}
    printed = outputs_in(language, list(expected), tmp_path)
    assert dict(zip(expected, printed, strict=True)) == expected


@pytest.mark.parametrize(
    "topic",
    [
        "spiral",
        *(pytest.param(each, marks=pytest.mark.sweep) for each in ("", *sorted(TOPICS.keys() - {"spiral"}))),
    ],
)
def test_no_question_of_a_round_shows_what_another_asks_for(topic, sweep):
    most = 0
    for seed in range(5 if sweep else 1):
        chosen = for_round(Wish(topic), 20, (), Random(seed))
        code = [each for each in chosen if each.kind in ("line", "gap")]
        assert len(chosen) == 20 and len({each.program for each in code}) == len(code)
        for shown, asked in permutations(code, 2):
            assert asked.facts["right"] not in [line.strip() for line in BY_NAME[shown.program].shown]
        most = max(most, len(code))
    assert most >= 2


def test_a_line_is_given_away_under_other_names():
    def question(right, *others):
        made = generate("snake", "gap", 1, 0)
        made.facts.update(right=right, lines=[right, *others])
        return made

    asked = question("r += dr[d]")
    assert clash(asked, question("t = 0", "y += dy[way]")) and clash(question("t = 0", "r+=dr[d]"), asked)
    assert not clash(asked, question("t = 0", "r -= dr[d]"))


@pytest.mark.parametrize("topic", TOPICS)
def test_practice_never_shows_one_program_twice_running(topic):
    history, rng = [], Random(0)
    for kind in ("line", "gap") * 6:
        each = for_practice(Wish(topic, 1, kind), history, rng)
        history.append(Past(each.topic, each.kind, 1, True, each.fingerprint, program=each.program))
    assert all(first.program != second.program for first, second in pairwise(history))
