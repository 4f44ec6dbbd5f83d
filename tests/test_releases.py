"""What a release offered keeps working: its database, and the buttons on its old messages."""

import json
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from cogs.game.actions import Take
from cogs.runtime.action import ACTIONS, read_id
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
from tests.support import payloads
from tests.support.fake_discord import ROOT
from tests.support.learners import source_of
from tests.support.world import first_block

FORMATS = Path(__file__).parent / "formats"
THEN = 1767225600

KEY = "d0ec09b61c387e7c2980238a"  # of 2/0/1/1 L

# One of each shape that a release has sent, and what it must do on that release's database.
# Add to this list; never change what an id in it does.
RELEASED_BUTTONS = [
    (f"see.snake:{KEY}", "Second **0** of 2"),
    (f"see.snake:{KEY}:3190", "Second **0** of 2"),
    ("see.spiral:spiral:1913", "**5 7**"),
    ("see.stones:pile:9658", "**CY**"),
    (f"replay:{KEY}:1~", "Second **1** of 2"),
    (f"replay.ask:{KEY}", f"form.second:{KEY}~"),
    (f"snake.animate:{KEY}", "snake.gif"),
    (f"snake.trace:{KEY}", "snake-trace.txt"),
    ("spiral.move:21:5:0:4:16", "Rows 1–7, columns 13–19"),
    ("spiral.why:7:35", "5² < 35"),
    ("spiral.picture:7:35", "35 at (5, 7)"),
    ("spiral.animate:7:35", "spiral.gif"),
    ("spiral.output:7:35", "N = 7 and the number 35"),
    ("game.hint:201", "No move wins"),
    ("game.hint:201:1", "No move wins"),
    ("game.claim:201", "It's your turn"),
    ("game.take:201:2:1", "봇 승리"),
    ("game.review:201", "1. mina: 7 − 1"),
    ("game.review:201:0", "2. Bot: 6 − 4"),
    ("game.again:202", "mina challenges"),
    ("game.answer:203:0", "called off"),
    ("game.resign:204", "really want to resign"),
    ("learn:snake:1", "Hint 1"),
    ("explain:3190:mistakes", "An eaten apple stays"),
    ("explain:3190:mistakes:0", "An eaten apple stays"),
    ("share", "asks the group"),
    ("draft:101", "2 0 1 1 R"),
    (f"diagnose.copy:{KEY}", "1 L"),
    ("diagnose.undo:301:2", "Input 2"),
    ("diagnose.enter:301:1:pile", "form.output:301:1:pile~"),
    ("diagnose.failed:301:1:pile:crash", "a crash"),
    ("quiz.type:505", "form.answer_numbers:505~"),
    ("quiz.choose:501:0", "the first answer stands"),
    ("quiz.pass:505", "Answer: **none**"),
    ("practice.next:505", "Stones"),
    ("practice.kind:snake:when", "When it ends"),
    ("round.join:401", "Question 2 of 2"),
    ("round.end:401", "End the round for everyone now?"),
    ("round.end:401:1", "The round has ended"),
    ("round.review:401", "1/2"),
    ("round.review:401:1", "2/2"),
    ("leaderboard:0:0", "All time"),
    ("forget:0", "Nothing was deleted"),
    ("forget:1", "Deleted"),
]
RELEASED_FORMS = [
    ("form.snake:0", {"input": "2 0 1 1 D"}, "**3**"),
    (f"form.second:{KEY}", {"second": "1"}, "Second **1** of 2"),
    ("form.check:9657", {"input": "6", "output": "SK"}, "outputs agree"),
    ("form.output:301:2:pile", {"output": "SK"}, "🩺"),
    ("form.answer_cell:501", {"answer": "2 6"}, "the first answer stands"),
    ("form.answer_number:501", {"answer": "2 6"}, "the first answer stands"),
    ("form.answer_word:504", {"answer": "CY"}, "the first answer stands"),
    ("form.answer_numbers:505", {"answer": "none"}, "Right!"),
    ("form.answer_input:502", {"answer": "2 0 1 1 D"}, "asks for N = 8"),
]


@pytest.mark.parametrize(
    ("kind", "released"), [(3, RELEASED_BUTTONS), (5, RELEASED_FORMS)], ids=["buttons", "forms"]
)
async def test_old_buttons_and_forms_do_what_they_did(fake, kind, released, monkeypatch):
    monkeypatch.setattr(
        "tests.support.limits.PHONE", 28
    )  # stored questions keep the table that they were given
    with closing(sqlite3.connect(fake.folder / "snailstone.db")) as db, db:
        db.executescript((FORMATS / "1.sql").read_text("utf-8"))
        soon = int(time.time()) + 3600
        texts = [("spiral", "7\n35\n", soon), ("pile", "1\n", soon), ("mistakes", "apple_stays", soon)]
        db.executemany("INSERT INTO inputs VALUES (?, ?, ?)", texts)
        for table in ("inputs", "drafts", "dialogues", "questions"):
            db.execute(f"UPDATE {table} SET used_at = ?", (soon,))
        db.execute("UPDATE games SET state = json_set(state, '$.moved_at', ?)", (soon,))
        for game_id, status in ((203, "invited"), (204, "playing")):
            db.execute(
                "INSERT INTO games SELECT ?1, guild_id, first_id, second_id, NULL, 0,"
                " json_set(state, '$.id', ?1, '$.status', ?2, '$.winner', NULL) FROM games WHERE id = 202",
                (game_id, status),
            )
        db.execute("UPDATE rounds SET deadline = ?, publish_at = NULL", (soon,))
        db.executescript("DELETE FROM guilds; DELETE FROM dailies")
    await fake.start()
    for custom_id, *texts, expected in released:
        data = payloads.form(custom_id, *texts) if texts else {"component_type": 2, "custom_id": custom_id}
        message, here = (
            fake.post({"flags": 64}),
            {"guild_id": "10", "authorizing_integration_owners": {"0": "10"}},
        )
        reply = await fake.interact(kind, data, 1, message, **here)
        assert expected in json.dumps(reply.form or await reply.outcome(), ensure_ascii=False), custom_id


@pytest.mark.parametrize("language", ["en"])
async def test_every_action_has_a_handler(world):
    assert set(world.env.bot.handlers) == set(ACTIONS.values())


def test_an_action_writes_the_id_that_it_is_read_from():
    for custom_id, *_ in RELEASED_BUTTONS + RELEASED_FORMS:
        assert custom_id.startswith(read_id(custom_id).id) and read_id(read_id(custom_id).id) == read_id(
            custom_id
        )
    assert Take(game_id=201, seen=2, stones=1).id == "game.take:201:2:1"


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


HOMEWORK_OF_FORMAT_2 = f"""
INSERT INTO homework VALUES (701, 10, 20, 1, 'en', 'Week 1',
    '[{{"title": "", "link": "https://www.acmicpc.net/problem/3190", "ours": 3190}}, {{"title": "a", "link": "", "ours": 0}}]',
    {THEN + 900}, {THEN + 600}, 'open', 32, NULL, 0, 3, 3, 0, 0, {THEN + 600});
INSERT INTO rosters VALUES (20, 1, 10, 1), (20, 2, 10, 0);
INSERT INTO assignees VALUES (701, 1, 0), (701, 2, 0);
INSERT INTO marks VALUES (701, 1, 0, 'solved', {THEN}, '["apple_stays"]'), (701, 1, 1, 'stuck', {THEN}, '[]');
INSERT INTO solutions VALUES (701, 0, 1, 'python', 'print(1)');
"""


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


RELEASED_ON_HOMEWORK = [
    ("homework.join:701", "stuck on **a**"),
    ("homework.task:701:0", "as solved"),
    ("homework.mark:701:1:none", "How is"),
    ("homework.ask:701:1", "post your question"),
    ("homework.remind:701:0:0", "don't remind"),
    ("homework.solutions:701:0", "print(1)"),
    ("homework.solutions:701:0:0", "print(1)"),
    ("homework.offer:701:0", "form.solution:701:0~"),
    ("homework.withdraw:701:0", "deleted"),
    ("homework.everyone:701", "mina"),
    ("homework.card:701", "Week 1"),
    ("homework.manage:701", "Week 1"),
    ("homework.inspect:701:0", "1 of 2"),
    ("homework.method:701:0", "once the deadline has passed"),
    ("homework.move:701", "form.deadline:701~"),
    ("homework.export:701", ".csv"),
    ("homework.leave:701", "You have left"),
    ("homework.cancel:701", "Are you sure"),
    ("homework.cancel:701:1", "cancelled"),
]


async def test_old_homework_buttons_still_work(fake):
    with closing(sqlite3.connect(fake.folder / "snailstone.db")) as db, db:
        db.executescript((FORMATS / "2.sql").read_text("utf-8") + HOMEWORK_OF_FORMAT_2)
        db.execute(
            "UPDATE homework SET due = ?, remind_at = NULL, wake_at = NULL", (int(time.time()) + 3600,)
        )
        db.executescript("DELETE FROM guilds; DELETE FROM dailies; UPDATE rounds SET publish_at = NULL")
    await fake.start()
    here = {"guild_id": "10", "authorizing_integration_owners": {"0": "10"}}
    for custom_id, expected in RELEASED_ON_HOMEWORK:
        data = {"component_type": 2, "custom_id": custom_id}
        reply = await fake.interact(3, data, 1, fake.post({"flags": 64}), **here)
        assert expected in json.dumps(reply.form or await reply.outcome(), ensure_ascii=False), custom_id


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
