"""A database of any earlier format opens whole."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from core.homework.model import State
from core.practice.grade import Attempt, grade
from core.problems.stones.rules import Rules
from core.store import (
    counterexamples,
    dailies,
    dialogues,
    games,
    help_requests,
    homework,
    inputs,
    juries,
    marks,
    problems,
    questions,
    rounds,
    scores,
    solutions,
    submissions,
)
from core.store.database import MIGRATIONS, connect
from tests.support.fake_discord import ROOT
from tests.support.formats import FORMATS, HOMEWORK_OF_FORMAT_2, THEN
from tests.support.learners import source_of
from tests.support.world import first_block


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
        assert scores.leaderboard(db, 10, True, 0, 1, THEN).lines == [(1, "mina", 1)]  # the round is open
        rounds.close(db, standings.round, THEN)
        assert scores.leaderboard(db, 10, True, 0, 1, THEN).lines == [(1, "mina", 2)]
        progress = scores.progress(db, 10, 1, THEN)
        assert (len(progress.tallies), progress.streak, progress.games) == (2, 1, {True: (1, 0)})


@pytest.mark.parametrize("language", ["ko"])
async def test_a_finding_of_format_2_is_still_revealed_and_shared(world, language):
    old = json.loads((FORMATS / "2-finding.json").read_text("utf-8"))
    await world.sql(
        "INSERT INTO submissions (id, guild_id, user_id, problem, language, source, own, purpose, finding, used_at)"
        " VALUES (1, ?, ?, 3190, 'python', ?, 1, '', ?, ?)",
        world.guild.id,
        world.me.id,
        source_of("snake.py", "turns_late"),
        json.dumps(old),
        int(world.env.now().timestamp()),
    )
    steps, clues = await world.forge("debug.reveal:1"), old["clues"]
    assert clues["parting"]["ko"] in steps.content and clues["frames"][-1]["ko"] in steps.content
    assert clues["reasons"][str(clues["lines"][0])]["ko"] in (await world.click(steps, "reveal.line")).content
    changed = (await world.click(steps, "reveal.change")).content
    assert f"```py\n{clues['change']}\n```" in changed
    shared = await world.forge("debug.share:1")
    assert first_block(shared.content) == old["input"] and f"`{old['output'].strip()}`" in shared.content
    assert (
        await world.env.bot.store.run(submissions.latest_failure, world.guild.id, world.me.id, 3190, 0) == 1
    )


def test_format_2_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db, db:
        db.executescript((FORMATS / "2.sql").read_text("utf-8"))
        db.execute(
            "INSERT INTO submissions VALUES (1, 10, 1, 3190, 'c', 'x', 1, '', NULL, NULL, NULL, ?)", (THEN,)
        )
        db.executescript(HOMEWORK_OF_FORMAT_2)
        db.row_factory = sqlite3.Row
        before = contents(db)
    before["marks"][1]["at"] = 0  # when it was last clicked, which nothing showed
    with closing(connect(tmp_path / "old.db")) as db:
        assert submissions.load(db, 1, 1, THEN) == submissions.Submission(1, 10, 1, 3190, "c", "x", notes=[])
        after = contents(db)
        for table, rows in before.items():
            assert all(old.items() <= new.items() for old, new in zip(rows, after[table], strict=True)), table
        sheet = homework.load_sheet(db, 701, 10)
        assert [row.count for row in sheet.rows] == [(2, 1, 0), (2, 0, 0)] and sheet.to_remind() == [1]
        assert scores.leaderboard(db, 10, False, 0, 1, THEN).own.points == 2
        late = marks.mark(db, marks.Place(701, 10, 1, 1), State.SOLVED, sheet.homework.due)
        assert late.count.late == 1


def contents(db):
    tables = [name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    return {table: [dict(row) for row in db.execute(f"SELECT * FROM {table}")] for table in tables}


def test_format_4_opens_whole(tmp_path):
    with restore(4, tmp_path / "old.db") as db:
        added = juries.for_a_hunt(db, problems.Member(10, 2), 1_000_001)
        assert (added.problem.description, added.problem.tests[0].output) == ("N=1..9", "6\n")
        (solution,) = added.solutions
        assert solution.author == "mina" and len(added.kept[added.problem.key_of(solution)]) == 1


def test_format_5_opens_whole(tmp_path):
    with restore(5, tmp_path / "old.db") as db:
        at = marks.Place(701, 10, 1, 0)
        assert [row.count for row in homework.load_sheet(db, 701, 10).rows] == [(1, 1, 0)]
        assert solutions.by_author(db, at, 1) == ((1, "mina", "python", 0.25, ""), "print(1)")
        assert counterexamples.of_group(db, at) == [(9657, "2\n", "CY", 1)]
        assert help_requests.find(db, at).question == "왜요?"


KILLER = """
import os, pathlib, sqlite3, sys
from core.store import database
real = sqlite3.connect
def connect(*arguments, **options):
    db = real(*arguments, **options)
    db.execute("PRAGMA cache_size = 1")  # so that half-done work reaches the disk
    db.set_trace_callback(lambda sql: sys.argv[2] in sql and os.kill(os.getpid(), 9))
    return db
sqlite3.connect = connect
database.connect(pathlib.Path(sys.argv[1]))
"""


@pytest.mark.parametrize("before", ["UPDATE games", "DELETE FROM scores", "CREATE TABLE marks", "COMMIT"])
def test_a_kill_in_mid_migration_loses_nothing(tmp_path, before):
    path = tmp_path / "killed.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((FORMATS / "1.sql").read_text("utf-8"))
        old = list(db.iterdump())
    assert subprocess.run([sys.executable, "-c", KILLER, path, before], cwd=ROOT).returncode in (-9, 9)
    with closing(sqlite3.connect(path)) as db:
        assert list(db.iterdump()) == old
    with closing(connect(path)) as resumed, restore(1, tmp_path / "calm.db") as calm:
        for table in ("scores", "answers", "rounds", "questions", "dialogues", "tallies"):
            assert (
                resumed.execute(f"SELECT * FROM {table}").fetchall()
                == calm.execute(f"SELECT * FROM {table}").fetchall()
            )


def test_rows_are_read_by_name_whatever_columns_are_added(tmp_path):
    with restore(1, tmp_path / "old.db") as db:
        before = rounds.load(db, 401, 10), questions.load(db, 505, 10, 1), games.load(db, 202)
        for table in ("rounds", "questions", "games", "answers", "members", "entrants"):
            db.execute(f"ALTER TABLE {table} ADD COLUMN added INTEGER DEFAULT 7")
        assert before == (rounds.load(db, 401, 10), questions.load(db, 505, 10, 1), games.load(db, 202))
        assert questions.answer(db, 502, 10, 1, "mina", Attempt("", True), THEN)[0].points == 1
        assert before[1].wish == ("stones", 2, "") and before[2].players == ((1, "mina"), (2, "준"))


def test_every_upsert_names_its_target_as_sqlite_3_34_needs():
    store = "".join(
        path.read_text("utf-8") for path in (ROOT / "core/store").rglob("*") if path.suffix in (".py", ".sql")
    )
    assert re.findall(r"ON CONFLICT \(", store) and not re.findall(
        r"ON CONFLICT\s+DO|RETURNING|DROP COLUMN|->>", store
    )
