"""`snailstone stress`, on real programs."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest

from core.judge.limits import allowance
from core.problems.snake.problem import SNAKE
from core.sandbox.languages import Language
from tests.support.fake_discord import ROOT
from tests.support.learners import LEARNERS, Learner

COMPILERS = {"java": "javac", "cpp": "g++", "c": "gcc"}
COMMAND = [sys.executable, "-m", "core.terminal.main", "stress"]


def stress(*arguments, **environment):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", cwd=ROOT, env=os.environ | environment
    )


def verdict(*arguments):
    done = stress("--json", *arguments)
    result = json.loads(done.stdout)
    assert done.returncode == result["found"]
    return result


def learner(file, mistake, tmp_path):
    compiler = COMPILERS.get(file.split(".")[1])
    if compiler and not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    found = next(each for each in LEARNERS if (each.file, each.mistake) == (file, mistake))
    return found.problem, found.save(tmp_path)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("file", "mistake", "kind"),
    [
        ("snake.py", "tail_follows_heading", "wrong_answer"),
        ("snake.cpp", "start_unmarked", "wrong_answer"),
        pytest.param("Snake.java", "left_without_modulo", "crash", marks=pytest.mark.sweep),
        ("stones.py", "short_table", "crash"),
        ("stones.c", "int_overflow", "wrong_answer"),
        ("snake.py", "", "wrong_answer"),
    ],
)
def test_a_wrong_program_is_found_and_named_only_if_known(file, mistake, kind, tmp_path):
    result = verdict(*learner(file, mistake, tmp_path), "--timeout", 20)
    assert (result["kind"], result["behaves_like"]) == (kind, [mistake] if mistake else [])
    assert result["input"].count("\n") <= 12 and result["expected"] != result["actual"]


@pytest.mark.sweep
@pytest.mark.parametrize(("file", "cases"), [("snake.cpp", 500), ("Spiral.java", 5), ("stones.py", 60)])
def test_a_right_program_passes_but_is_not_called_accepted(file, cases, tmp_path):
    done = stress(*learner(file, None, tmp_path), "--cases", cases, "--timeout", 20)
    assert done.returncode == 0 and f"No counterexample in {cases} cases" in done.stdout
    assert "BOJ's limit" in done.stdout and "accepted" not in done.stdout.lower()


def test_the_report(tmp_path):
    report = stress(*learner("spiral.py", "misses_one", tmp_path), "--timeout", 20).stdout
    for part in (
        "Input\n3\n1\n",
        "7 6 5\n2 2",
        "7 6 5\n0 0",
        "last line should be `2`",
        "🎯",
        "behaves like",
        "misses 1",
    ):
        assert part in report


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("while True: pass", "timeout"),
        ("while True: print('x' * 999)", "output_limit"),
        ("n = int(input()); print('n =', n); print('CY' if n % 7 in (0, 2) else 'SK')", "debug_output"),
        ("import sys; sys.stdout.buffer.write(bytes(range(256)))", "wrong_answer"),
        ("1 / 0", "crash"),
    ],
)
def test_unruly_programs(code, kind):
    result = verdict(
        "stones",
        "--cases",
        30,
        "--timeout",
        0.5 if kind == "timeout" else 20,
        "--",
        sys.executable,
        "-c",
        code,
    )
    assert (result["kind"], result["input"], result["behaves_like"]) == (kind, "1\n", [])
    assert ("ZeroDivisionError" in result["stderr"]) == (kind == "crash")


def parent_of_sleepers(tmp_path, then):
    """A program that leaves a child in a session of its own, and writes down both IDs."""
    (tmp_path / "parent.py").write_text(
        "import os, subprocess, sys, time\n"
        "sleeper = [sys.executable, '-c', 'import time; time.sleep(60)']\n"
        "child = subprocess.Popen(sleeper, start_new_session=True)\n"
        f"print(os.getpid(), child.pid, file=open({str(tmp_path / 'pids')!r}, 'a'), flush=True)\n{then}\n"
    )
    return tmp_path / "parent.py"


def survivors(tmp_path):
    def alive(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    pids = [int(pid) for pid in (tmp_path / "pids").read_text().split()]
    for _ in range(100):
        if not (pids := [pid for pid in pids if alive(pid)]):
            break
        time.sleep(0.05)
    return pids


def test_orphans_are_ended(tmp_path):
    assert not verdict("stones", parent_of_sleepers(tmp_path, "print('SK')"), "--cases", 2, "--timeout", 20)[
        "found"
    ]
    assert survivors(tmp_path) == []


@pytest.mark.skipif(sys.platform == "win32", reason="a test can't send Ctrl-C to one Windows process")
def test_ctrl_c_leaves_nothing_running(tmp_path):
    source = parent_of_sleepers(tmp_path, "time.sleep(60)")
    with subprocess.Popen(
        [*COMMAND, "stones", source, "--timeout", "50"],
        cwd=ROOT,
        stderr=subprocess.PIPE,
        # A shell starts a background job with Ctrl+C ignored, and the child would inherit that from pytest.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (
            (tmp_path / "pids").exists() and (tmp_path / "pids").read_text()
        ):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (130, b"")
    assert survivors(tmp_path) == []


@pytest.mark.sweep
def test_what_cannot_run_exits_2(tmp_path):
    broken = Learner("stones", "stones.py", "", ("n + 1):", "n + 1)")).save(tmp_path)
    (tmp_path / "a.cpp").write_text("int main( {")
    (tmp_path / "huge.py").write_text("x = 1" + " + 1" * 200_000)
    (tmp_path / "deep.py").write_text("print(1" + "+1" * 200_000 + ")")
    (tmp_path / "pypy.py").write_text("import __pypy__\nprint(1)")
    cases = [
        (stress("stones", tmp_path / "huge.py"), "512 KB"),
        (stress("stones", tmp_path / "deep.py"), "doesn't compile"),
        (stress("stones", tmp_path / "pypy.py", "--cases", 5), "can't judge"),
        (stress("stones", broken), "doesn't compile"),
        (
            stress("stones", tmp_path / "a.cpp"),
            "doesn't compile" if shutil.which("g++") else "isn't installed",
        ),
        (stress("stones", tmp_path / "a.cpp", PATH=""), "g++ isn't installed"),
        (stress("stones", tmp_path / "gone.py"), "Can't read"),
        (stress("stones", "a.rs"), "put its command after --"),
        (stress("stones", "--", "no-such-program"), "no program"),
        (stress("stones", "--", sys.executable, "missing.js"), "no file missing.js"),
        (stress("stones", "--sandbox", "--", sys.executable), "takes a source file"),
        (stress("stones"), "Give either"),
        (stress("stones", broken, "--cases", 0), "above 0"),
    ]
    for done, message in cases:
        assert (done.returncode, done.stdout) == (2, "") and message in done.stderr


@pytest.mark.sweep
@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_deep_recursion_is_allowed_and_the_largest_input_always_counts(tmp_path):
    (tmp_path / "deep.c").write_text(
        "#include <stdio.h>\n"
        "int down(int n) { volatile char pad[64]; pad[0] = 0; return n ? down(n - 1) + pad[0] : 0; }\n"
        'int main() { int n; scanf("%d", &n); puts(down(1000000) || n == 1000 ? "CY" : "SK"); }\n'
    )
    result = verdict("stones", tmp_path / "deep.c", "--cases", 2, "--timeout", 20)
    assert (result["kind"], result["cases"]) == ("wrong_answer", 2)


def saved(tmp_path, file, *edits):
    if (compiler := COMPILERS.get(file.split(".")[1])) and not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    return Learner("", file, "", edits).save(tmp_path)


PRINT = "print(time)"
DEBUG = 'print(time, "at", (r, c))'
TAIL_FIRST = ("board[r][c] == 2", "(board[r][c] == 2 and (r, c) != snake[0])")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("problem", "program", "expected"),
    [
        ("snake", ("snake.py", PRINT, DEBUG), {"kind": "debug_output"}),
        (
            "snake",
            ("snake.py", PRINT, DEBUG, *TAIL_FIRST),
            {"also": "debug_output", "behaves_like": ["tail_first"]},
        ),
        ("spiral", ("spiral.py", '" ".join', '"  ".join'), {"kind": "layout"}),
        (
            "snake",
            ("snake.py", "(d - 1) % 4", "d - 1", "board[0][0] = 2", ""),
            {"found": True, "behaves_like": [], "together": False},
        ),
        (
            "snake",
            ("snake.py", "c >= n", "c > n"),
            {"kind": "crash", "change": "    if r < 0 or r >= n or c < 0 or c >= n or board[r][c] == 2:"},
        ),
        ("stones", ("stones.py", "n = int(input())", 'n = int(open("input.txt").read())'), {"lines": [1]}),
        (
            "stones",
            ("stones.c", "int main", "int *nothing;\nint main", "scanf", "*nothing = 1; scanf"),
            {"kind": "crash", "lines": [6]},
        ),
    ],
    ids=range(7),
)
def test_what_the_json_says(tmp_path, problem, program, expected):
    result = verdict(problem, saved(tmp_path, *program), "--timeout", 20, "--cases", 150)
    assert {key: result[key] for key in expected} == expected


@pytest.mark.sweep
def test_each_reveal_gives_away_one_step_more(tmp_path):
    source = learner("stones.py", "and_for_or", tmp_path)[1]
    steps = ["Input\n5\n", "first differs at N = 5", "Where to look", "Change it to"]
    for count, reveal in enumerate(("input", "second", "line", "change"), 1):
        report = stress("stones", source, "--reveal", reveal, "--timeout", 20, "--cases", 50).stdout
        assert [part for part in steps if part in report] == steps[:count]
        assert ("behaves like" in report, "💡" in report) == (count >= 3, False)
    hidden = verdict("stones", source, "--reveal", "second", "--timeout", 20, "--cases", 50)
    assert (hidden["step"], hidden["lines"], hidden["change"], hidden["remedy"]) == (5, [], None, None)
    named = [learner("snake.cpp", "start_unmarked", tmp_path)[1], "--timeout", 20, "--reveal"]
    assert ["💡" in stress("snake", *named, reveal).stdout for reveal in ("line", "change")] == [False, True]


@pytest.mark.sweep
def test_an_exit_code_is_named_and_explained(tmp_path):
    (tmp_path / "a.py").write_text("print('CY' if int(input()) % 7 in (0, 2) else 'SK')\nexit(3)")
    assert (
        "The output is right, but the program ended with exit code 3"
        in stress("stones", tmp_path / "a.py", "--cases", 9).stdout
    )
    if shutil.which("gcc"):
        (tmp_path / "a.c").write_text('#include <stdio.h>\nvoid main() { printf("SK"); }')
        assert "Line 2 declares `void main`" in stress("stones", tmp_path / "a.c", "--cases", 9).stdout


@pytest.mark.sweep
def test_memory_is_capped():
    hog = "a = []\nwhile True: a.append('x' * 9999 + str(len(a)))"
    assert (
        verdict("stones", "--memory", 60, "--timeout", 20, "--", sys.executable, "-c", hog)["kind"]
        == "memory_limit"
    )


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_it_is_built_as_on_boj(tmp_path):
    (tmp_path / "a.cpp").write_text(
        "#include <cstdio>\n#include <set>\nint main() { int n = 0;\n#ifdef BOJ\n"
        'scanf("%d", &n);\n#endif\nputs(std::set<int>{0, 2}.contains(n % 7) ? "CY" : "SK"); }'
    )
    assert not verdict("stones", tmp_path / "a.cpp", "--cases", 20, "--timeout", 20)["found"]
    assert [allowance(SNAKE, each).seconds for each in (*Language, None)] == [5, 3, 1, 1, 5]
