"""The buttons and forms on a release's old messages keep working."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from cogs.game.actions import Take
from cogs.runtime.action import ACTIONS, read_id
from tests.support import payloads
from tests.support.formats import FORMATS, HOMEWORK_OF_FORMAT_2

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


@pytest.mark.parametrize("language", ["en"])
@pytest.mark.usefixtures("world")  # which loads every cog's actions
async def test_an_action_writes_the_id_that_it_is_read_from():
    for custom_id, *_ in RELEASED_BUTTONS + RELEASED_FORMS:
        assert custom_id.startswith(read_id(custom_id).id) and read_id(read_id(custom_id).id) == read_id(
            custom_id
        )
    assert Take(game_id=201, seen=2, stones=1).id == "game.take:201:2:1"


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
