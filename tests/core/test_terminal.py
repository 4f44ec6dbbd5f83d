import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import brute
from tests.support.fake_discord import ROOT

SAMPLE_3 = "10\n5\n1 5\n1 3\n1 2\n1 6\n1 7\n4\n8 D\n10 D\n11 D\n13 L\n"


def snailstone(*arguments, text=""):
    """The real process, with the encoding that a pipe has on Korean Windows."""
    done = subprocess.run(
        [sys.executable, "-m", "core.terminal.main", *map(str, arguments)],
        input=text.encode(),
        capture_output=True,
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONIOENCODING": "cp949"},
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.mark.parametrize(
    ("problem", "text", "output"),
    [
        ("snake", SAMPLE_3, "13\n"),
        ("뱀", SAMPLE_3, "13\n"),
        ("돌 게임", "6", "SK\n"),
        ("9658", "4", "SK\n"),
        ("9660", "1000000000000", "SK\n"),
        ("9661", "5", "CY\n"),
    ],
)
def test_prints_the_judges_output_and_nothing_else(problem, text, output):
    assert snailstone("solve", problem, text=text) == (0, output, "")


def test_the_largest_spiral():
    assert snailstone("solve", "1913", text="999\n1234") == (0, brute.spiral_output(999, 1234), "")


def test_show_reads_a_file_and_notes_go_to_standard_error(tmp_path):
    (tmp_path / "in.txt").write_text(SAMPLE_3 + "ans: 12", "utf-16")
    code, output, errors = snailstone("solve", "snake", "--show", tmp_path / "in.txt", "--lang", "ko")
    assert code == 0 and "13초" in output and "💥" in output and "**" not in output
    assert "틀렸어요" in errors


@pytest.mark.parametrize(
    ("arguments", "text", "message"),
    [
        (["spiral"], "4 1", "odd"),
        (["tetris"], "", "don't know"),
        (["snake", "nowhere.txt"], "", "Can't read"),
    ],
)
def test_a_refusal_exits_2(arguments, text, message):
    code, output, errors = snailstone("solve", *arguments, text=text)
    assert (code, output) == (2, "") and message in errors


def test_trace():
    code, output, _ = snailstone("solve", "snake", "--trace", text=SAMPLE_3)
    assert code == 0 and [line.split()[0] for line in output.splitlines()] == [f"t={t}" for t in range(1, 14)]
    assert snailstone("solve", "stones", "--trace", text="5")[0] == 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a POSIX shell")
@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("echo 6 | $0 -m core.terminal.main solve stones >/dev/full", "No space left"),
        ("$0 -m core.terminal.main solve stones <&-", "Standard input is closed"),
        ("DATABASE_PATH='~nobodyx/a.db' $0 -m core.terminal.main backup b.db", "no such home"),
    ],
)
def test_a_broken_stream_or_path_is_named(command, message):
    done = subprocess.run(["sh", "-c", command, sys.executable], capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 2 and message in done.stderr and "Error" not in done.stderr
