"""The commands, options and public names of every release are still there, and take the same arguments."""

import threading
from dataclasses import asdict
from functools import reduce
from importlib import import_module
from random import Random

import pytest

from core.problems import find_problem
from core.sandbox.wasm import default_cache
from core.text.language import ENGLISH
from tests.support.learners import source_of
from tests.support.surface import arguments, options, released


def accepts(now, then):
    """Whether every call that fitted `then` fits `now`."""
    by_place, by_name = ([each for each in then if each.startswith("*") == star] for star in (False, True))
    kept = all(new in (old, f"{old}=") for old, new in zip(by_place, now, strict=False))
    named = all(old in now or f"{old}=" in now for old in by_name)
    added = [each for each in now[len(by_place) :] if each not in by_name]
    return len(now) >= len(then) and kept and named and all(each.endswith("=") for each in added)


def test_the_comparison_of_arguments():
    assert accepts(["a", "b=", "c="], ["a", "b"])
    for changed in (["b", "a="], ["a"], ["a", "b"], ["a", "b=", "c"]):
        assert not accepts(changed, ["a", "b="])


def test_public_functions_and_classes():
    names = released("core")
    assert len(names) > 400
    for path, then in names.items():
        module, name = path.split(":")
        value = reduce(getattr, name.split("."), import_module(module))
        assert then is None or accepts(arguments(value), then), path


@pytest.mark.parametrize("language", ["en"])
async def test_commands_and_options(world):
    offered, then = options(world.env.backend.commands[None].values()), released("commands")
    for name, old in then.items():
        new = offered[name]
        assert (new["korean"], new["type"]) == (old["korean"], old["type"]), name
        assert new["required"] <= old["required"], name
        assert not new["choices"] or (old["choices"] and set(old["choices"]) <= set(new["choices"])), name
    for name, new in offered.items():
        assert name in then or not new["required"] or name.rpartition(" ")[0] not in then, name


@pytest.mark.sweep
def test_the_released_hunt_still_hunts(tmp_path):
    from core.debugging.stress import Hunt, Run
    from core.hunting.finding import Hunter, read_finding
    from core.running.allowance import allowance
    from core.running.engines import Unconfined
    from core.running.source import Language, Source
    from core.terminal.program import from_source
    from core.terminal.runner import Runner

    from core.terminal.stress import Details, as_json, paragraphs

    stones, source = find_problem("stones"), Source(Language.PYTHON, source_of("stones.py", "and_for_or"))
    program = Unconfined().prepare(source, allowance(stones, source.language), tmp_path)
    with Hunter(stones, program, 20, 2, lambda *_: None, limit=50) as hunter:
        report = hunter.hunt()
        clues = hunter.repaired(report, hunter.clues(report))
        finding = hunter.finding(report, clues, 128)
    assert (finding.kind, finding.input, finding.behaves_like) == ("wrong_answer", "5\n", ["and_for_or"])
    assert read_finding(asdict(finding)) == finding and "N = 5" in clues.parting["en"] and clues.change
    assert as_json(stones, report, clues)["lines"] == clues.lines and not report.failure.observation.right
    assert "Where to look" in str([*paragraphs(stones, report, 20, ENGLISH, Details(clues, source))])

    (tmp_path / "a.py").write_text("print('SK')")
    runner = Runner(from_source(tmp_path / "a.py", tmp_path), tmp_path, 1000)
    assert Hunt(stones, runner.execute, None, 1, 20, lambda *_: None).find(0, 5).failure.case.count == 2
    crashing = Hunt(stones, lambda *_: Run("", "", 0, "crash"), None, 1, 20, lambda *_: None)
    assert crashing.find(0, 5).failure.kind == "crash"


def test_the_released_job_still_tells_its_news():
    from core.hunting.child import Job, run_job

    news = {}
    run_job(
        Job("python", str(default_cache()), [], 9657, "print(1 // 0)"), news.update, 300, threading.Event()
    )
    assert (news["finding"]["kind"], news["finding"]["clues"]["lines"]) == ("crash", [1])


def test_the_released_reports_still_tell():
    from core.debugging import catalogue, compare, report
    from core.running.source import unwrap

    from core.problems.snake.mistakes import combine

    snake = find_problem("snake")
    case, (first, second, *_) = snake.samples[0], catalogue.all_suspects(snake)
    assert [compare.judge(snake, case, each) for each in (" 9", "t: 9", "8")] == [
        "right",
        "debug_output",
        "wrong_answer",
    ]
    assert [read("9\nx 3") for read in compare.answer_readers("9")] == ["9", "9", "3", "9"]
    for text in (
        report.check(snake, case, "8", ENGLISH)[0],
        report.side_by_side(snake, case, "8", ENGLISH),
        report.unknown_mistake(snake, case, "8", ENGLISH),
        report.likely_mistake(snake, first, {case: "8"}, ENGLISH)[0],
    ):
        assert "`9`" in text and "`8`" in text and "15 L" in text
    assert combine(first.behave, second.behave)(case) == ["9"] and unwrap("```py\nf()\n```") == (
        "f()\n",
        "py",
    )


@pytest.mark.parametrize("module", ["core.puzzle", "core.teaching.puzzle"])
def test_a_released_puzzle_may_be_any_python(module, tmp_path):
    old = import_module(module)
    (tmp_path / "p.py").write_text(
        "n = int(input())\n# shown\na = {n}\nb = [*a]\nc = b[0]\nd = c\n# hidden\nprint(d)\n"
    )
    slips = [old.Slip("c = b[0]", f"c = b[{index}]") for index in (1, 2, 3)]
    puzzle = old.Puzzle(tmp_path / "p.py", "stones", slips, lambda rng: ["1"])
    assert puzzle.with_slip(slips[0]).endswith("c = b[1]\nd = c\n# hidden\nprint(d)\n")
    line, gap = (kind.make(Random(0), 1) for kind in puzzle.kinds)
    assert (
        line.answer == "C" and not line.translations and "print" not in line.figure(ENGLISH).split("```")[1]
    )
    assert ENGLISH("puzzle.no_answer") in line.figure(ENGLISH)
    assert f"{gap.answer}│c = b[0]" in gap.figure(ENGLISH)


@pytest.mark.parametrize("topic", ["snake", "spiral", "stones"])
def test_a_problems_released_puzzle(topic):
    puzzle = import_module(f"core.problems.{topic}.questions").PUZZLE
    assert (puzzle.topic, puzzle.file.name) == (topic, "puzzle.py")
    assert [kind.make(Random(0), 2).answer in "ABCD" for kind in puzzle.kinds] == [True, True]


def test_the_released_stones_keep_their_constants():
    from core.problems.stones.board import GAP, HERE, LOSS, REACHABLE, WIN
    from core.problems.stones.coach import ALREADY_LOST, KEPT, PAGE, SLIPPED

    assert (HERE, REACHABLE, GAP, KEPT, SLIPPED, ALREADY_LOST, PAGE) == (
        "📍",
        "🔼",
        "▫️",
        "✅",
        "❌",
        "⚪",
        20,
    )
    assert WIN != LOSS
