"""What a release offered keeps working: its database, and the buttons on its old messages."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cogs.ui.actions import ACTIONS, resolve
from core.practice.grade import grade
from core.problems.stones.rules import Rules
from core.store import dailies, dialogues, games, inputs, questions, rounds, scores
from core.store.database import MIGRATIONS, connect

FORMATS = Path(__file__).parent / "formats"
THEN = 1767225600

# One of each shape. Add to this list; never change what is in it.
RELEASED_BUTTONS = """
    see.snake:k see.snake:k:3190 see.spiral:k:1913 see.stones:k:9657 replay:k:5 replay.ask:k
    snake.animate:k snake.trace:k spiral.move:11:5:0:3:4 spiral.why:7:35 spiral.picture:7:35
    spiral.animate:7:35 spiral.output:7:35 game.take:1:0:3 game.resign:1 game.answer:1:1 game.claim:1
    game.again:1 game.hint:1 game.hint:1:1
    game.review:1 game.review:1:2 learn:snake:1 explain:3190:k explain:3190:k:1
    share draft:1 diagnose.copy:k diagnose.enter:1:0:k diagnose.failed:1:0:k:crash diagnose.undo:1:1
    quiz.choose:1:2 quiz.pass:1 quiz.type:1 practice.next:1 practice.kind:snake:when round.join:1
    round.end:1 round.review:1 round.review:1:2 leaderboard:1:2 forget:1
    form.snake:0 form.second:k form.check:3190 form.output:1:0:k form.answer_number:1 form.answer_cell:1
    form.answer_numbers:1 form.answer_word:1 form.answer_input:1
"""


@pytest.mark.parametrize("language", ["en"])
async def test_old_buttons_still_reach_an_action(world):
    reached = {resolve(custom_id)[0] for custom_id in RELEASED_BUTTONS.split()}
    assert reached == {handler for handler, _ in ACTIONS.values()}


def restore(number, path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript((FORMATS / f"{number}.sql").read_text("utf-8"))
    return closing(connect(path))


def test_the_newest_format_is_kept_as_sql(tmp_path):
    def schema(db):
        return {re.sub(r"--.*|\s", "", sql or "") for (sql,) in db.execute("SELECT sql FROM sqlite_schema")}

    with restore(len(MIGRATIONS), tmp_path / "kept.db") as kept, closing(connect(tmp_path / "new.db")) as new:
        assert schema(kept) == schema(new)


def test_format_1_opens_whole(tmp_path):
    with restore(1, tmp_path / "old.db") as db:
        assert inputs.load(db, "d0ec09b61c387e7c2980238a", THEN) == "2\n0\n1\n1 L\n"
        assert inputs.load_draft(db, 101, 1) == ("form.snake:0", {"input": "2 0 1 1 R"})
        assert (games.load(db, 201).left, games.load(db, 202).rules) == (2, Rules((2, 5), False))
        assert dialogues.load(db, 301, 1).steps == (("4\n", "CY", ""), ("1000\n", "", "crash"))

        standings = rounds.standings(db, rounds.load(db, 401, 10))
        assert [each[1:] for each in standings.entrants] == [("mina", 1, 1), ("준", 1, 0)]
        where, breaker = standings.questions
        assert grade(where, "2행 6열").correct and grade(breaker, breaker.answer).correct
        assert grade(questions.load(db, 505, 10, 1).question, "none").correct
        assert dailies.next_due(db) == THEN + 86400
        assert scores.leaderboard(db, 10, True, 0, 1, THEN).lines == [(1, "mina", 2)]
        progress = scores.progress(db, 10, 1, THEN)
        assert (len(progress.tallies), progress.streak, progress.games) == (2, 1, {True: (1, 0)})
