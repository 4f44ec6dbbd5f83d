"""The terminal on problem files, with real programs and generators."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from core.judge.search import stress_cases
from core.problems import find_problem
from core.terminal.main import main
from tests.support import sums
from tests.support.engines import need_sandbox

TREE = """
import random
n = random.randint(2, 3000)
edges = set()
while len(edges) < n - 1:
    edges.add((random.randint(1, len(edges) + 1), len(edges) + 2))
edges = sorted(edges)
random.shuffle(edges)
print(n)
for a, b in edges:
    print(a, b, random.choice("LR"))
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, code in (("right", sums.RIGHT), ("also", sums.ALSO_RIGHT), ("wrong", sums.NEVER_NEGATIVE)):
        Path(f"{name}.py").write_text(code)

    def run(command, *solutions, **file):
        Path("p.toml").write_bytes(sums.problem_file(solutions, **file))
        code = main(command.split())
        out, errors = capsys.readouterr()
        return code, json.loads(out) if "--json" in command and out else out, errors

    return run


def test_inputs_are_what_stress_runs(run, tmp_path):
    Path("logs.py").write_text(
        f"import sys\ntext = sys.stdin.read()\nprint(repr(text), file=open({str(tmp_path / 'log')!r}, 'a'))"
    )
    _, inputs, _ = run("inputs p.toml --count 45 --seed 3 --json", answers="several")
    assert run("stress p.toml logs.py --cases 45 --seed 3", answers="several")[0] == 0
    assert sorted(Path("log").read_text().splitlines()) == sorted(map(repr, inputs)) and len(inputs) == 45
    assert (
        inputs[0] == sums.SAMPLE["input"]
        and inputs[-1].startswith("2000\n")
        and len({*map(sums.answer, inputs)}) > 9
    )
    assert (
        run("inputs p.toml --count 45 --seed 3")[1] == "\n".join(inputs) != run("inputs p.toml --count 45")[1]
    )
    snake = find_problem("snake")
    assert run("inputs snake --count 7 --json")[1] == [*map(snake.write, stress_cases(snake, 0, 7))]


@pytest.mark.sweep
def test_against_may_be_repeated(run):
    code, found, _ = run("stress p.toml wrong.py --against right.py --against also.py --json")
    assert (code, found["input"], found["expected"], found["actual"]) == (1, "1\n-1\n", "-1\n", "0\n")
    assert found["checked"]["agreeing"] == ["right.py", "also.py"]
    code, text, _ = run(
        "stress p.toml also.py --cases 30 --against wrong.py --against right.py", sums.ALSO_RIGHT
    )
    assert code == 0 and "wrong.py is outvoted by 2" in text and "On 29 generated inputs" in text
    code, text, _ = run("stress p.toml wrong.py --cases 9")
    assert code == 0 and "I didn't check those answers" in text and "--against" in text


def test_a_files_code_runs_only_in_the_sandbox(run, tmp_path):
    marks = f"try:\n    open({str(tmp_path / 'mark')!r}, 'w')\nexcept OSError:\n    pass\n"
    Path("marks.py").write_text(marks + sums.RIGHT)
    generator = marks + "print(1)\nprint(7)"
    assert run("stress p.toml right.py --cases 3", marks + sums.RIGHT, generator=generator)[0] == 0
    assert run("stress p.toml right.py --cases 3 --against marks.py --sandbox")[0] == 0
    assert not Path("mark").exists()
    assert run("stress p.toml right.py --cases 3 --against marks.py")[0] == 0 and Path("mark").exists()


@pytest.mark.sweep
def test_java_overflows_against_a_solution_that_uses_maxsize(run):
    need_sandbox("java")
    Path("Main.java").write_text(
        "public class Main { public static void main(String[] z) { var in = new java.util.Scanner(System.in);"
        " int n = in.nextInt(), sum = 0; while (n-- > 0) sum += in.nextInt(); System.out.println(sum); } }"
    )
    solution = "import sys\ninput()\nprint(min(sys.maxsize, sum(map(int, input().split()))))"
    code, text, _ = run(
        "stress p.toml Main.java --sandbox --cases 50", solution, input="N=1..5000\nN x 1..10^6", test=[]
    )
    saved = Path(re.search("The whole input is in `(.+)`", text)[1])
    total = sum(map(int, saved.read_text().split()[1:]))
    saved.unlink()
    assert code == 1 and total >= 2**31 and f"\n{total}\n" in text and len(text) < 1500


@pytest.mark.sweep
def test_a_generator_is_steered_and_shrunk(run):
    file = {"generator": TREE, "input": "N=2..3000\nN-1 lines: 1..N 1..N L|R where tree", "test": []}
    _, inputs, _ = run("inputs p.toml --count 20 --json", **file)
    sizes = [int(each.split()[0]) for each in inputs]
    assert sizes[0] == 2 and sorted(sizes)[10] < 15 and 3000 in sizes
    assert inputs == run("inputs p.toml --count 20 --json", **file)[1]
    Path("left.py").write_text("import sys\nprint(int(sys.stdin.read().count('R') < 3))")
    _, found, _ = run("stress p.toml left.py --json --reveal input --cases 60", "print(1)", **file)
    assert sorted(found["input"].splitlines()) == ["1 2 R", "1 3 R", "1 4 R", "4"]


@pytest.mark.parametrize(
    ("file", "told"),
    [
        ({"generator": "x = 1\nprint(1 // 0)"}, "line 2: `ZeroDivisionError"),
        ({"generator": "print(1"}, "line 1: `SyntaxError"),
        ({"generator": "pass"}, "printed no input"),
        ({"generator": "print(1)\nprint(1001)"}, "doesn't fit the description. Line 2"),
        ({"input": "N=1..9\nN x 0..9"}, "Test 1 doesn't fit"),
        ({"input": "N=1..9\nn x 0..9"}, "Line 2 of the description, at `n`"),
        ({"input": None, "test": None}, "no input to run"),
    ],
)
def test_a_mistake_in_the_file_is_named(run, file, told):
    for command in ("inputs p.toml", "stress p.toml right.py"):
        code, out, errors = run(command, **file)
        assert (code, out) == (2, "") and told in errors


@pytest.mark.sweep
def test_solve_and_a_command_and_one_of_ours(run):
    Path("in.txt").write_text("입력:\n3 / -4 -2 -9")
    assert run("solve p.toml in.txt", sums.RIGHT)[:2] == (0, "-2\n")
    assert run("solve p.toml in.txt")[0] == 2
    assert (
        run(
            f"stress p.toml --against right.py --reveal input -- {sys.executable} {Path('wrong.py').resolve()}"
        )[0]
        == 1
    )
    assert "--against isn't used" in run("stress stones right.py --against also.py --cases 2")[2]


@pytest.mark.sweep
@pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
@pytest.mark.parametrize(("link", "names_boj"), [("https://boj.kr/1912", True), ("https://cses.fi/1", False)])
def test_java_is_told_to_rename_its_class_only_for_boj(run, link, names_boj):
    main_method = "public static void main(String[] a) { System.out.println(6); }"
    Path("Solution.java").write_text(f"public class Solution {{ {main_method} }}")
    _, out, errors = run("stress p.toml Solution.java --cases 2", link=link)
    assert ("Main" in errors) == ("BOJ" in out + errors) == names_boj
