"""/debug, with real sandboxes."""

import subprocess
import sys

import pytest

from core.explain.clues import Clues
from core.findings.finding import Finding
from core.problems.snake.problem import SNAKE
from core.sandbox.run import Verdict
from core.submission.job import Proven
from core.text.language import Message
from tests.support import brute
from tests.support.engines import need_sandbox
from tests.support.learners import source_of
from tests.support.world import DAY, buttons, first_block, first_bold, prefilled

STONES = "n = int(input())\nprint(“SK” if n % 2 else “CY”)"
korean = pytest.mark.parametrize("language", ["ko"])
english = pytest.mark.parametrize("language", ["en"])


async def debug(world, problem, code, by=None, **options):
    return await world.submit(await world.slash("debug", by=by, problem=problem, **options), by=by, code=code)


@korean
async def test_a_wrong_snake_is_revealed_a_step_at_a_time(world):
    world.run_code()
    source = source_of("snake.py", "row_column_swapped")
    finding = await debug(world, "snake", f"왜 틀려요?\n```py\n{source}```")
    game = SNAKE.parse(first_block(finding.content)).case
    own = subprocess.run(
        [sys.executable, "-c", source], input=first_block(finding.content), capture_output=True, text=True
    )
    assert int(own.stdout) != brute.snake_answer(game.size, game.apples, game.turns)
    assert (
        finding.ephemeral and f"`{own.stdout.strip()}`" in finding.content and "board[" not in finding.content
    )

    steps = await world.click(finding, "explain")
    assert "초까지는" in steps.content or "1초가 끝나면" in steps.content
    assert "board[" not in steps.content and world.say("snake.parting.yours") in steps.content
    await world.click(steps, "start")
    assert world.say("snake.parting.right", second=0) in steps.content
    await world.click(steps, "reveal.line")
    # The apple's row and column can be put right where they are read, or where they are used.
    assert steps.content.splitlines()[1] in [world.say("clue.line", line=line) for line in (6, 7)]
    assert world.say("change.to") not in steps.content
    await world.click(steps, "reveal.change")
    assert world.say("change.to") in steps.content

    await world.restart()
    assert prefilled(await world.click(finding, "edit")) == source
    alone, with_code = await world.click(finding, "share"), await world.click(finding, "share_code")
    assert first_block(alone.content) == first_block(finding.content) and not alone.attachments
    assert world.file(with_code).decode() == source and len(world.posts()) == 2
    assert first_bold((await world.click(alone, "see.snake", by=world.other)).content) == "0"
    world.refused(await world.forge(buttons(finding)[0]["custom_id"], by=world.other), "debug.gone")
    await world.env.advance_time(DAY)
    assert await world.sql("SELECT * FROM submissions") == []
    world.refused(await world.click(finding, "edit"), "debug.gone")


@pytest.mark.sweep
@english
async def test_a_pass_is_counted_but_not_called_accepted(world):
    world.run_code()
    reply = await world.slash("debug", problem="9655", file=("돌.txt", f"# 홀짝\r\n{STONES}".encode("cp949")))
    assert "all 500 of my cases" in reply.content and "largest input took" in reply.content
    assert "accepted" not in reply.content.lower() and "9655" in (await world.slash("progress")).content
    assert "the judge won't" in reply.content and "`“ ”`" in reply.content
    await world.click(await world.slash("forget"), "delete")
    assert not any(b"n % 2" in file.read_bytes() for file in world.path.parent.glob("bot.db*"))
    assert "9655" not in (await world.slash("progress")).content


async def test_what_cannot_run_says_why(world):
    world.refused(await world.slash("debug", problem="snake"), "debug.off")
    pasted = await world.submit(await world.slash("check", problem="stones"), output=STONES)
    world.refused(pasted, "debug.is_code_but", why=world.say("debug.off"))
    world.run_code()
    world.refused(await debug(world, "snake", source_of("Snake.java")), "debug.untrusted", language="Java")
    world.refused(await debug(world, "snake", "```js\nlet a\n```"), "debug.other_language", name="`js`")
    world.refused(await debug(world, "snake", ""), "debug.empty")
    world.refused(
        await world.slash("debug", problem="snake", file=("a.py", b"#" * 65537)),
        "paste.too_big",
        limit="64 KB",
    )
    asked = await debug(world, "snake", "x = 1\nif x\n  @everyone")
    world.refused(asked, "debug.which_language")
    broken = await world.press(asked, "Python")
    world.refused(broken, "debug.compile_at", language="Python", line=2)
    assert first_block(broken.content) == "if x\n"


@pytest.mark.sweep
@english
async def test_posted_code_and_code_pasted_into_check_are_debugged(world):
    world.run_code()
    posted = await world.other.send(world.channel, f"help!\n```\n{STONES}\n```")
    asked = (await world.me.context_menu(world.channel, "Debug this code", posted)).response
    finding = await world.press(asked, "9657 Stone Game 3")
    assert finding.ephemeral and first_block(finding.content) == "4\n"
    explanation = (await world.click(finding, "explain")).content
    assert "ok  SK CY SK SK SK SK CY" in explanation and "you SK CY SK CY SK CY SK" in explanation
    offer = await world.submit(
        await world.slash("check", problem="stones"), input="print(1 // int(input()) // 0)"
    )
    assert "on line 1: `ZeroDivisionError" in (await world.click(offer, "debug")).content


@pytest.mark.sweep
@english
@pytest.mark.parametrize(
    ("file", "mistake", "told"),
    [
        ("Snake.java", "apple_stays", "should have length 3, but yours has length 4"),
        ("snake.cpp", "start_unmarked", "start cell isn't marked"),
    ],
)
async def test_compiled_languages_run_in_a_trusted_server(world, file, mistake, told):
    need_sandbox(file.split(".")[1])
    world.run_code(trusted=True)
    finding = await debug(world, "snake", source_of(file, mistake))
    steps = await world.click(finding, "explain")
    second = steps.content
    assert (
        "Wrong answer" in finding.content
        and told in second + (await world.click(steps, "reveal.line")).content
    )


@pytest.mark.sweep
@english
async def test_someone_elses_code_is_not_your_pass_and_its_notes_outlast_a_question(world):
    world.run_code()
    posted = await world.other.send(
        world.channel, "Is this right?\n> n = int(input())\n> print('SK' if n % 2 else 'CY')"
    )
    asked = (await world.me.context_menu(world.channel, "Debug this code", posted)).response
    await world.restart()
    world.run_code()
    passed = await world.press(await world.press(asked, world.say("kind.games")), "9655")
    assert (
        "No counterexample" in passed.content
        and "the marks on each line and the words `Is this right?`" in passed.content
    )
    assert await world.sql("SELECT * FROM passes") == []


@pytest.mark.sweep
async def test_a_program_that_cannot_be_judged_on_some_inputs_does_not_pass(world):
    world.run_code()
    reply = await debug(
        world, "9655", "n = int(input())\nif n == 1000: import ctypes\nprint('SK' if n % 2 else 'CY')"
    )
    world.refused(reply, "debug.the_rest", right=499, count=1)
    assert "ctypes" in reply.content and await world.sql("SELECT * FROM passes") == []


@pytest.mark.sweep
async def test_a_pass_warns_where_boj_would_refuse_it(world):
    world.run_code()
    code = "def winner(n: Int):\n    return 'SK' if n % 2 else 'CY'\nprint(winner(int(input())))"
    reply = await debug(world, "9655", code)
    error = "`NameError: name 'Int' is not defined`"
    assert (
        reply.content.startswith("✅")
        and world.say("caution.python_older", line=1, error=error) in reply.content
    )


@english
async def test_a_shared_warning_quotes_a_line_only_with_the_code(world, monkeypatch):
    caution = Message("caution.java_too_new", release=15, line=1, code="`my line`")
    passed = Finding(9657, cases=500, cautions=[caution])
    monkeypatch.setattr("cogs.runtime.hunts.run_job", lambda job, tell, *_: tell(passed))
    world.run_code()
    reply = await debug(world, "stones", "print('SK')")
    shared = (await world.click(reply, "share")).content
    assert "my line" in reply.content and "my line" not in shared and "newest Java is 15" in shared
    assert "my line" in (await world.click(reply, "share_code")).content


@english
async def test_a_hunt_ends_at_its_deadline_and_keeps_what_it_has_proven(world, monkeypatch):
    world.run_code()
    await debug(world, "stones", "print(")  # the self-check has all its time
    monkeypatch.setattr("cogs.runtime.hunts.DEADLINE", 0.01)
    world.refused(await debug(world, "stones", "print('SK')"), "debug.no_result")

    def cut_short(job, tell, seconds, stop):
        tell(Proven(Finding(9657, Verdict.WRONG, 1, "7\n", "CY", "SK", clues=Clues(complete=False))))

    monkeypatch.setattr("cogs.runtime.hunts.run_job", cut_short)
    finding = await debug(world, "stones", "print('SK')")
    assert first_block(finding.content) == "7\n"
    assert "couldn't finish looking" in (await world.click(finding, "explain")).content


@english
async def test_explain_waits_only_so_long_for_the_clues(world, monkeypatch):
    def child(job, tell, seconds, stop):
        wrong = Finding(9657, Verdict.WRONG, 1, "7\n", "CY", "SK", clues=Clues(complete=False))
        tell(wrong)

    monkeypatch.setattr("cogs.runtime.hunts.run_job", child)
    monkeypatch.setattr(sys.modules["cogs.findings.explain"], "PATIENCE", 0)  # as the bot has loaded it
    world.run_code()
    finding = await debug(world, "stones", "print('SK')")
    ((submission_id,),) = await world.sql("SELECT id FROM submissions")
    with world.env.bot.hunts.place(world.me.id, submission_id):
        shown = await world.click(finding, "explain")
    assert shown.content == world.say("clue.still_looking").removeprefix("-# ")


@english
async def test_forget_ends_the_members_hunt_and_no_other(world):
    hunts = world.env.bot.hunts
    with hunts.place(world.me.id, 1) as own, hunts.place(world.other.id, 2) as other:
        await world.click(await world.slash("forget"), "delete")
        assert own.withdrawn and not other.withdrawn


@english
async def test_the_hourly_allowance(world, monkeypatch):
    monkeypatch.setattr("cogs.runtime.hunts.HOURLY", 1)
    world.run_code()
    await debug(world, "stones", "print(")
    refusal = await debug(world, "stones", "print(")
    assert "in the last hour" in refusal.content
    await world.env.advance_time(3600)
    assert "doesn't compile" in (await world.click(refusal, "run_again")).content


@english
@pytest.mark.parametrize("key", ["sandbox.open_cache", "sandbox.cannot_start", "sandbox.outside"])
async def test_a_member_is_not_shown_a_path_of_the_host(world, monkeypatch, key):
    def child(job, tell, seconds, stop):
        tell(Message(key, path="/hosts/cache", name="/hosts/python", reason="", command=""))

    monkeypatch.setattr("cogs.runtime.hunts.run_job", child)
    world.run_code()
    refusal = await debug(world, "stones", "print('SK')")
    world.refused(refusal, "debug.unavailable", language="Python")
    assert "/hosts" not in refusal.content
