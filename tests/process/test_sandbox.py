"""Programs in the sandbox behave as they do outside it."""

import sys
import threading
import time
from contextlib import suppress

import psutil
import pytest

from core.problems import find_problem
from core.sandbox.engines import Sandbox, Unconfined
from core.sandbox.errors import read_crash
from core.sandbox.languages import NAMES, Language, Source
from tests.support.engines import CONFINED, c, every_engine, java, need_sandbox, prepared
from tests.support.judging import judged
from tests.support.learners import LEARNERS


@pytest.mark.parametrize(
    "text",
    [
        "print(int(open(0).read()) + 1); exit()",
        "import sys; print(int(open('/dev/stdin').readline()) + 1); quit(); 1 / 0",
        "import sys; sys.stdout.buffer.write(b'%d' % (int(sys.stdin.buffer.read()) + 1))",
        "import io, os; os.write(1, b'%d' % (int(io.BytesIO(os.read(0,"
        " os.fstat(0).st_size)).readline()) + 1))",
        "import threading\nthreading.stack_size(1 <<"
        " 26)\nthreading.Thread(target=lambda: print(int(input()) + 1)).start()",
        "import sys, heapq, typing\nsys.setrecursionlimit(10**6)\nf = lambda n: n and"
        " f(n - 1)\nprint(f(200_000) + 42)",
    ],
)
def test_the_ways_in_which_python_solutions_read_and_write(text):
    with prepared("python", text) as program:
        run = program.run("41\n", 20)
    assert (run.failure, run.output.strip()) == (None, "42")


@pytest.mark.parametrize(
    ("module", "failures"),
    [("ctypes", [None, "unsupported"]), ("__pypy__", ["unsupported"] * 2), ("nunpy", ["crash"] * 2)],
)
def test_a_module_that_only_the_judge_has_is_no_crash(module, failures):
    for engine, failure in zip((Unconfined(), Sandbox()), failures, strict=True):
        with prepared("python", f"import {module}", engine) as program:
            assert program.run("", 20).failure == program.run_clean("", 20).failure == failure


@pytest.mark.parametrize(("flush", "output"), [(False, ""), (True, "SK\n")])
def test_os_exit_loses_what_was_not_flushed(flush, output):
    for engine in (Unconfined(), Sandbox()):
        with prepared(
            "python",
            f"import os\nprint('SK', flush={flush})\ntry: os._exit(0)\nexcept: print(1, flush=True)",
            engine,
        ) as program:
            assert {
                (run.output, run.failure) for run in (program.run("", 20), program.run_clean("", 20))
            } == {(output, None)}


DEEP = "import sys, functools\nsys.setrecursionlimit(30_000)\n"
ENDLESS = DEEP.replace("30_000", "10**9")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("kind", "text", "failure", "error"),
    [
        ("python", DEEP + "def f(n): return f(n - 1)\nf(6)", "crash", ("RecursionError", 3)),
        ("python", DEEP + "f = functools.cache(lambda n: f(n - 1))\nf(6)", "crash", ("RecursionError", 3)),
        ("python", ENDLESS + "def f(n): return f(n - 1)\nf(6)", "crash", ("RecursionError", 3)),
        ("python", ENDLESS + "def f(n): return f(n + 1)\nf(6)", "crash", ("RecursionError", 3)),
        (
            "python",
            ENDLESS + "def f(n, memo): return f(n - 1, memo)\nf(6, {})",
            "crash",
            ("RecursionError", 3),
        ),
        (
            "python",
            DEEP + "f = functools.cache(lambda n: n < 3000 and f(n + 1))\nf(6)",
            "unsupported",
            ("RecursionError", 3),
        ),
        (
            "python",
            DEEP + "f = functools.cache(lambda n, rest: n and f(n - 1, rest - 5))\nf(9000, 0)",
            "unsupported",
            ("RecursionError", 3),
        ),
        (
            "python",
            DEEP + "f = functools.cache(lambda n, turn: n and f(n - 4, 1 - turn))\nf(1, 0)",
            "crash",
            ("RecursionError", 3),
        ),
        (
            "python",
            DEEP
            + "f = functools.cache(lambda pile, score: pile and f(pile[1:], score - 1))\nf('o' * 9000, 0)",
            "unsupported",
            ("RecursionError", 3),
        ),
        (
            "python",
            ENDLESS + "f = functools.cache(lambda n: n and f(n - 1))\n"
            "fill = lambda i: i < 10**5 and fill(i + 1)\nfill(0)\nf(9000)",
            "unsupported",
            ("RecursionError", 3),
        ),
        ("python", DEEP + "f = functools.cache(lambda n: f(n))\nf(6)", "crash", ("RecursionError", 3)),
        (
            "python",
            DEEP + "f = functools.cache(lambda n: n and f(n - 1))\nf(9000)",
            "unsupported",
            ("RecursionError", 3),
        ),
        (
            "java",
            java("f(6); }\nstatic int f(int n) { return f(n - 1) + f(n - 3);"),
            "crash",
            ("StackOverflowError", 2),
        ),
        (
            "java",
            java("f(1_000_000); }\nstatic int f(int n) { return n > 0 ? f(n - 1) + 1 : 0;"),
            None,
            ("", 0),
        ),
    ],
    ids=range(14),
)
def test_runaway_recursion_is_the_programs_fault_and_deep_recursion_is_not(kind, text, failure, error):
    with prepared(kind, text) as program:
        run = program.run_clean("", 20 if failure != "crash" or kind == "python" else 3)
    crash = read_crash(run.errors)
    assert (run.failure, crash.error.partition(":")[0], crash.line) == (failure, *error)


@pytest.mark.parametrize(
    ("afterwards", "failure"), [("bytearray(10**9)", "memory_limit"), ("import __pypy__", "unsupported")]
)
def test_a_recursion_that_ended_is_not_blamed_for_what_came_after(afterwards, failure):
    text = (
        "import sys\nsys.setrecursionlimit(10**6)\nleft = [0] * 60_000\ndef go(d): left and go(left.pop())\n"
    )
    with prepared("python", f"{text}go(0)\n{afterwards}") as program:
        assert program.run_clean("", 20).failure == failure


def test_the_judge_runs_main_whatever_else_has_a_main_method():
    text = 'class Table { public static void main(String[] a) { System.out.print("self-test"); } }\n' + java(
        'System.out.print("SK");'
    )
    with prepared("java", text) as program:
        assert program.run("", 20).output == program.run_clean("", 20).output == "SK"
    assert Source(Language.JAVA, text).warnings == []
    named = Source(
        Language.JAVA, "package a; // class Main\npublic class Sol { public static void main(String[] a){} }"
    )
    assert [each.key for each in named.warnings] == ["debug.java_package", "debug.java_class"]


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells a starved thread from a sleeping one")
@pytest.mark.parametrize("kind", ["python", "c"])
def test_a_starved_program_keeps_its_time_and_a_hopeless_host_is_called_busy(kind, monkeypatch):
    text = (
        "sum(range(3 * 10**6))\nprint(1)"
        if kind == "python"
        else c('for (volatile int i = 0; i < 99999999; i++); puts("1");')
    )

    def starve(until):
        """Holds this test's own children still, as a host with no core to spare would."""
        while not until.is_set():
            for child in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    child.suspend()
            time.sleep(0.002)
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                child.resume()

    def starved_run(program, seconds, patience):
        fed = threading.Event()
        threads = [threading.Thread(target=starve, args=[fed]), threading.Timer(patience, fed.set)]
        for each in threads:
            each.start()
        try:
            return program.run_clean("", seconds)
        finally:
            fed.set()
            threads[1].cancel()
            threads[0].join()

    with prepared(kind, text) as program:
        run = starved_run(program, 1.5, 3.5)
        assert (run.failure, run.output) == (None, "1\n") and run.seconds < 1.5
    # Endless, or it could finish before it is first held.
    with prepared(kind, "while True: pass" if kind == "python" else c("for (;;);")) as program:
        monkeypatch.setattr("core.sandbox.watchdog.STARVED", -14)
        assert starved_run(program, 1.5, 60).failure == "busy"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("python", "import math\nmath.runs = getattr(math, 'runs', 0) + 1\nprint(math.runs)"),
        (
            "java",
            "class Main"
            " { static int runs; public static void main(String[] a) { System.out.println(++runs); System.exit(0); } }",
        ),
    ],
)
def test_a_warm_runtime_gives_each_case_fresh_state(kind, text):
    for engine in every_engine(kind):
        with prepared(kind, text, engine) as program:
            assert [(run.output, run.failure) for run in (program.run("", 20) for _ in range(3))] == [
                ("1\n", None)
            ] * 3


in_each = pytest.mark.parametrize("confinement", CONFINED)
ORDINARY = [
    (
        "c",
        c(
            'int n; fscanf(fopen("/dev/stdin", "r"), "%d", &n); fprintf(fopen("/dev/stdout", "w"), "%d", n + 1);'
        ),
        "42",
        "",
    ),
    ("c", c('system("pause"); printf("42");'), "42", ""),
    ("c", c("assert(0);", "assert"), "", "SIGABRT"),
    ("c", c("*(volatile int *)0 = 1;"), "", "SIGSEGV"),
    (
        "c",
        c(
            'printf("%d", f(3000000) > 0 ? 42 : 0);',
            before="int f(volatile int n) { return n ? f(n - 1) % 7 + n : 0; }\n",
        ),
        "42",
        "",
    ),
    (
        "cpp",
        "#include <bits/stdc++.h>\nint main() { std::random_device r; r(); std::thread([] { std::cout << 42; }).join(); }",
        "42",
        "",
    ),
    ("cpp", "#include <vector>\nint main() { return std::vector<int>().at(1); }", "", "std::out_of_range"),
    (
        "java",
        java('System.out.print(new java.util.Scanner(new java.io.File("/dev/stdin")).nextInt() + 1);'),
        "42",
        "",
    ),
    ("java", java('new Thread(null, () -> System.out.print(42), "", 1 << 28).start();'), "42", ""),
    (
        "java",
        java(
            'java.util.UUID.randomUUID(); java.time.LocalDate.now(); System.out.printf("%d", java.util.stream.IntStream.range(0, 42).parallel().count());'
        ),
        "42",
        "",
    ),
    (
        "java",
        java('java.nio.file.Files.readString(java.nio.file.Path.of("input.txt"));'),
        "",
        "NoSuchFileException: input.txt",
    ),
]


@pytest.mark.sweep
@pytest.mark.parametrize(("kind", "text", "output", "error"), ORDINARY, ids=range(len(ORDINARY)))
@in_each
def test_ordinary_programs_fare_as_they_would_unconfined(confinement, kind, text, output, error):
    with prepared(kind, text, need_sandbox(kind, confinement)) as program:
        run = program.run_clean("41\n", 20)
    assert (run.output, run.failure) == (output, "crash" if error else None)
    assert read_crash(run.errors, run.exit_code).error.endswith(error)


@in_each
def test_the_sanitizers_name_the_line(confinement):
    text = c('int *a = malloc(8), n; scanf("%d", &n);\nreturn a[n];')
    with prepared("c", text, need_sandbox("c", confinement)) as program:
        assert read_crash(program.rerun_checked("2\n")) == ("heap-buffer-overflow", 6)


@pytest.mark.sweep
@in_each
def test_an_abort_and_a_hang_are_put_on_the_programs_own_line(confinement):
    text = (
        "#include <iostream>\n#include <vector>\nint main() {\nint n; std::cin >> n;\n"
        "for (volatile int spin = n; spin == 9;) {}\nreturn std::vector<std::vector<int>>(2)[n].size();\n}"
    )
    with prepared("cpp", text, need_sandbox("cpp", confinement)) as program:
        aborted, hung = (read_crash(program.rerun_checked(given)) for given in ("2\n", "9\n"))
    assert aborted.line == 6 and hung == ("", 5)


@pytest.mark.sweep
@pytest.mark.parametrize("learner", LEARNERS, ids=lambda each: f"{each.file}-{each.mistake}")
def test_the_verdict_is_the_same_in_every_engine(learner):
    problem, source = find_problem(learner.problem), Source(NAMES[learner.file.split(".")[1]], learner.source)
    need_sandbox(source.language)
    if learner[1:3] == ("Spiral.java", "cell_by_cell"):
        pytest.skip("it takes about as long as BOJ allows, so its verdict would be a timed test")
    found = [judged(problem, source, engine).counterexample for engine in every_engine(source.language)]
    verdict, *others = [each and each.verdict for each in found]
    assert set(others) == {verdict} and (verdict is None) == (learner.mistake is None)
