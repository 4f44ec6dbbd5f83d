"""Where a program goes wrong, from its own runs."""

from dataclasses import replace
from pathlib import Path

import pytest

from core.explain import mistakes, watching
from core.explain.readings import tell_test
from core.model.lens import Watch
from core.model.problem import Failure
from core.problems import find_problem
from core.problems.snake.problem import SNAKE
from core.sandbox.errors import essence, read_crash
from core.sandbox.languages import Language, Source
from core.sandbox.run import Verdict
from core.submission.check import check, tell_check
from core.submission.output import read_output
from core.submission.source import guess_language
from core.text.language import ENGLISH, KOREAN
from tests.support.judging import explained
from tests.support.learners import LEARNERS, Learner, source_of
from tests.support.limits import check_text
from tests.support.truth import recorder


def watched(problem, source, given, verdict=None):
    problem = find_problem(problem)
    with recorder(source) as record:
        return problem.kit.lens.part(Watch(source, record, verdict), problem.parse(given).case)


def edited(file, *edits):
    return Learner("", file, "", edits).source


DEMO_SNAKE = (Path(__file__).parents[3] / "cogs/debug/examples/3190.txt").read_text("utf-8")
A = "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D"
ROOM = "3 6/1 2 1/1 1 1 1 1 1/1 0 0 0 0 1/1 1 1 1 1 1"


@pytest.mark.parametrize(
    ("source", "given", "step", "told", "lines", "test"),
    [
        (source_of("snake.py", "start_unmarked"), A, 4, "Yours goes on", [], 20),
        (
            source_of("snake.py", "turns_late"),
            "4/0/1/2 D",
            3,
            "(2, 3), but yours moves to (1, 4)",
            [20],
            None,
        ),
        (source_of("snake.py", "never_grows"), A, 1, "length 2, but yours has length 1", [24], None),
        (source_of("snake.py", "tail_stays"), "2/0/4/1 D/2 D/3 D/4 D", 4, "your game ends there", [], 21),
        (source_of("snake.py", "stops_after_last_turn"), "4/0/1/1 D", 2, "is over before it gets", [], 17),
        (source_of("snake.py", "fatal_second_missed"), "3/0/1/1 D", 4, "counted and printed", [], None),
        (edited("tuning/snake_walls.py", "graph[1][1] = 1", "pass"), A, 4, "Yours goes on", [], 38),
        (
            edited("tuning/snake_list.py", "1 <= nx <= size", "nx <= size"),
            "3/0/2/1 D/2 D",
            4,
            "left wall",
            [],
            23,
        ),
        (DEMO_SNAKE, "3/2/1 3/1 2/4/2 D/3 D/4 D/5 D", 5, "length 3, but yours has length 4", [], None),
    ],
    ids=range(9),
)
def test_the_second_at_which_a_snake_parts(source, given, step, told, lines, test):
    parting = watched("snake", source, given)
    assert (parting.step, parting.lines) == (step, lines) and told in parting.tell(ENGLISH)
    recording, start, stop = parting.moment
    assert (parting.test and recording.events[parting.test[1]].line) == test
    assert not test or start <= parting.test[1] < stop
    for frame in parting.frames:
        check_text(frame(KOREAN))


@pytest.mark.parametrize(("size", "part"), [(7, None), (8, "Rows 1–6, columns 1–6")])
def test_two_snakes_have_all_their_walls_or_name_their_part(size, part):
    parting = watched("snake", edited("snake.py", "turns[int(x)]", "turns[int(x) + 1]"), f"{size}/0/1/1 D")
    text = ENGLISH(parting.frames[-1])
    check_text(text)
    assert part in text if part else text.splitlines().count("🧱" * (size + 2)) == 4


def test_a_missed_apple_parts_the_snakes_in_that_second():
    source = edited("noted/snake_grows_first.py", "if (r, c) in apples", "if (c, r) in apples")
    parting = watched("snake", source, "4/1/1 3/1/9 D")
    assert ENGLISH(parting.tell) == (
        "Up to second 1 your snake matches. After second 2 the snake should have length 2, but yours has length 1."
    )
    right, yours = ENGLISH(parting.frames[-1]).split("Your snake")
    assert (right.count("🟩"), yours.count("🟩"), parting.lines) == (1, 0, [20])
    recording, start, stop = parting.moment
    assert [event.changes["time"] for event in recording.events[start:stop] if "time" in event.changes] == [2]


def test_a_body_that_was_not_seen_is_not_drawn():
    parting = watched("snake", edited("held_out/snake_stamps.py", "<= length", "< length"), A)
    assert "your snake's head matches" in ENGLISH(parting.tell)
    assert not any("🟩" in ENGLISH(frame).split("Your snake")[1] for frame in parting.frames)


def test_a_first_move_to_the_cell_that_the_input_left_in_the_variables():
    source = edited(
        "noted/snake_grows_first.py",
        "d = time = 0",
        "d = time = 0\nfor r, c in apples: pass",
        "(time)",
        "(time - 1)",
    )
    assert "counted and printed" in ENGLISH(watched("snake", source, "3/1/1 2/1/9 D").tell)


@pytest.mark.parametrize(
    "edits",
    [
        ("wide = n + 2", "wide = 1000"),
        ("wide = n + 2", "wide = n + 1"),
        ("[1, wide, -1, -wide]", "[wide, 1, -wide, -1]", "row * wide + column", "column * wide + row"),
    ],
)
def test_a_flat_index_is_followed(edits):
    source = edited("noted/snake_flat.py", *edits, "spot in worm or ", "")
    assert "Up to second 3 your snake matches. The game should end" in ENGLISH(
        watched("snake", source, A).tell
    )


def test_a_crash_while_reading_is_in_no_second():
    source = edited("tuning/snake_walls.py", "* 10001", "* 100")
    parting = watched("snake", source, "2/0/1/100 D")
    assert parting.step == 0 and ENGLISH(parting.tell).startswith(
        "Your program crashes before the game begins"
    )


@pytest.mark.parametrize("verdict", [Verdict.WRONG, Verdict.FLOOD, Verdict.TIMEOUT])
def test_printing_a_lot_is_neither_standing_still_nor_a_crash(verdict):
    dump = "    for row in board:\n        for cell in row:\n            print(cell)\n    if time in turns:"
    assert watched("snake", edited("snake.py", "    if time in turns:", dump), "50/0/1/90 D", verdict) is None
    flood = "    print('=' * (n > 8) * 30_000)\n    if time in turns:"
    assert watched("snake", edited("snake.py", "    if time in turns:", flood), "9/0/1/9 D", verdict) is None


def test_a_snake_is_stuck_only_if_the_untouched_program_never_ended():
    source = edited(
        "snake.py", "    if time in turns:", "    while time == n == 2: d += 4\n    if time in turns:"
    )
    source = source.replace("time == n == 2", "time == 1 and n == 2")
    assert "stops moving" in ENGLISH(watched("snake", source, "2/0/1/9 D", Verdict.TIMEOUT).tell)
    assert watched("snake", source, "2/0/1/9 D", Verdict.WRONG) is None


ONE_ROW = edited("snake.py", "[[0] * n for _ in range(n)]", "[[0] * n] * n")
MEAL_UNMARKS = edited(
    "snake.py",
    "    board[r][c] = 2\n",
    "    board[snake[0][0]][snake[0][1]] *= board[r][c] != 1\n    board[r][c] = 2\n",
).replace("    board[snake[0][0]]", "    if snake: board[snake[0][0]]")


@pytest.mark.parametrize(
    ("problem", "source", "given", "refuted"),
    [
        ("snake", ONE_ROW, "2/0/1/1 D", "expects_r"),
        ("snake", MEAL_UNMARKS, A, "start_unmarked"),
        ("stones", edited("tuning/stones_loop.py", "range(1, n + 1)", "range(1, n)"), "1", "no_negation"),
        ("robot", edited("noted/robot_flat.py", "at -= hops[d]", "break"), ROOM, "turns_right"),
    ],
    ids=range(4),
)
def test_a_mistake_that_the_run_contradicts_is_refuted(problem, source, given, refuted):
    assert refuted in watched(problem, source, given).refutes


@pytest.mark.sweep
def test_a_programs_own_mistake_is_not_refuted():
    checked = 0
    for each in (each for each in LEARNERS if each.mistake and each.file in ("snake.py", "stones.py")):
        problem = find_problem(each.problem)
        suspect = next(one for one in mistakes.suspects(problem) if one.key == each.mistake)
        parting = watched(each.problem, each.source, problem.write(mistakes.counterexample(problem, suspect)))
        checked += bool(parting and parting.refutes)
        assert not parting or each.mistake not in parting.refutes
    assert checked > 10


def test_a_refuted_mistake_is_not_named():
    source, named = (
        Source(Language.PYTHON, ONE_ROW),
        [lambda _, clues: replace(clues, behaves_like=["expects_r"])],
    )
    assert explained(SNAKE, source, methods=[*named, watching.parting]).behaves_like == []


def test_a_return_from_a_recursive_call_is_no_move():
    source = edited("noted/robot_recursive.py", "!= 1:", "== 0:")
    assert "Your robot stops at" in ENGLISH(watched("robot", source, ROOM).tell)


def test_a_test_is_told_with_its_values():
    source = source_of("snake.py", "start_unmarked")
    told = ENGLISH(tell_test(Source(Language.PYTHON, source), *watched("snake", source, A).test))
    assert "line 20 was false" in told and "`board[0][0] = 0`" in told


def test_nothing_is_said_without_a_long_match():
    assert watched("snake", "n = int(input())\nd = 0\nfor t in range(n):\n    pass\nprint(n)", A) is None


def test_the_first_wrong_cell_and_entry():
    parting = watched("spiral", source_of("spiral.py", "mirrored"), "3 1")
    assert "(1, 1). Your program puts 3 there, where 9" in parting.tell(ENGLISH) and parting.lines[0] == 15
    assert "table is right" in watched("spiral", source_of("spiral.py", "zero_based"), "3 1").tell(ENGLISH)
    parting = watched("stones", source_of("stones.py", "and_for_or"), "6")
    recording, start, stop = parting.moment
    assert (parting.step, parting.lines) == (5, []) and "`win`" in parting.tell(ENGLISH)
    assert 7 in {event.line for event in recording.events[start:stop]}
    parting = watched("stones", source_of("stones.py", "no_negation"), "7")
    assert (parting.step, parting.lines) == (7, [7])


def test_an_entry_that_a_pile_did_not_need_is_not_called_wrong():
    source = edited(
        "stones.py",
        "range(5, n + 1)",
        "[n]",
        "win[i] = not win[i - 1] or not win[i - 3] or not win[i - 4]",
        "win[i] = i % 7 not in (0, 2) or i == 9",
    )
    assert watched("stones", source, "9").step == 9


def test_a_spiral_that_is_made_in_one_go_has_written_its_numbers():
    source = (
        "n = int(input())\nt = [[r * n + c + 1 for c in range(n)] for r in range(n)]\nfor r in t: print(*r)"
    )
    assert "Your program puts 1 there, where 9" in ENGLISH(watched("spiral", source, "3 1").tell)


@pytest.mark.parametrize(
    "trace",
    [
        "t 1 0 1\nt 2 0 2\nt 3 0 3\n4",
        "0 1 1\n1 2 1\n2 3 1\n3 4 1",
        "t=1 head=(1,2)\nt=2 head=(1,3)\nt=3 head=(1,4)",
    ],
)
def test_a_pasted_trace_however_it_counts(trace):
    finding = check(SNAKE, SNAKE.parse("4/0/1/2 D").case, trace)
    text, keys = tell_check(SNAKE, finding, ENGLISH), list(finding.clues.behaves_like)
    assert "In second 3 the head should move to (2, 3), but yours moves to (1, 4)" in text and keys == []


@pytest.mark.parametrize(
    ("seconds", "answer", "told"),
    [
        (4, "4", "I see nothing wrong"),
        (3, "4", "I see nothing wrong"),  # its line stands after the tests
        (4, "", "I see no answer"),
        (4, "3", "how the seconds are counted"),
        (3, "3", "Your program prints 3. I couldn't see whether"),
        (4, "5", "Your program prints 5. I couldn't see whether"),
        (2, "3", "Your trace ends there"),
    ],
)
def test_a_trace_that_goes_the_right_way_is_judged_with_its_answer(seconds, answer, told):
    trace = "".join(f"t {second} 0 {second}\n" for second in range(1, seconds + 1)) + answer
    finding = check(SNAKE, SNAKE.parse("4/0/1/9 D").case, trace)
    assert told in tell_check(SNAKE, finding, ENGLISH)
    check_text(tell_check(SNAKE, finding, KOREAN))


@pytest.mark.parametrize(
    ("errors", "code", "error", "line"),
    [
        (
            'Exception in thread "main" java.lang.StackOverflowError\n' + "\tat Main.f(Main.java:3)\n" * 1024,
            1,
            "StackOverflowError",
            3,
        ),
        (
            "java.lang.IndexOutOfBoundsException: 2\n\tat"
            " java.base/java.util.Objects.check(Objects.java:359)\n\tat Main.main(Main.java:9)",
            1,
            "IndexOutOfBoundsException: 2",
            9,
        ),
        (
            'Traceback (most recent call last):\n  File "a.py", line 9, in <module>\n  File "a.py", line 4, in f\nKeyError: 3',
            1,
            "KeyError: 3",
            4,
        ),
        (
            "/a/b.js:4\nx.y\n^\n\nTypeError: no\n    at Object.<anonymous> (/a/b.js:4:2)\n"
            + "    at node:internal/x:1:2\n" * 9,
            1,
            "TypeError: no",
            4,
        ),
        ("terminate called after throwing an instance of 'std::out_of_range'", 134, "std::out_of_range", 0),
        ("", -11, "SIGSEGV", 0),
        (
            "==1==ERROR: AddressSanitizer: ABRT\n  #0 0x1 in __pthread_kill nptl/pthread_kill.c:44\n"
            f"  #1 0x2 in step({'std::vector<int>, ' * 30}int) /a/snake.cpp:7\n  #2 0x3 in main /a/snake.cpp:18",
            -6,
            "SIGABRT",
            7,
        ),
        (
            "a.out: malloc.c:2617: sysmalloc: Assertion `old_top' failed.\nAborted (core dumped)",
            -6,
            "SIGABRT",
            0,
        ),
        ("a.out: snake.c:9: main: Assertion `n' failed.\nAborted (core dumped)", -6, "SIGABRT", 9),
        (
            "java.util.NoSuchElementException\n\tat java.util.Scanner.next(Scanner.java:862)\n\tat Main.main(Main.java:5)",
            1,
            "NoSuchElementException",
            5,
        ),
    ],
    ids=range(10),
)
def test_a_crash_gives_its_error_and_the_learners_line(errors, code, error, line):
    assert read_crash(essence(errors, 4000), code) == (error, line)
    assert not errors or read_output(errors).case is Failure.CRASH


@pytest.mark.parametrize(
    ("code", "filename", "kind"),
    [
        ("#include <stdio.h>\nint input(){};;;", "", "c"),
        ("#include <stdio.h>\n#include <queue>", "", "cpp"),
        ("import java.util.*;", "message.txt", "java"),
        ("x = 1", "A.PY", "python"),
        ("x = 1", "", None),
    ],
)
def test_the_language_is_guessed_or_left_open(code, filename, kind):
    assert guess_language(code, filename) == kind
