"""Applying a change, and editing code that is too long for the form. A stand-in judges."""

import discord
import pytest

from core.explain.clues import Clues
from core.explain.remedy import Remedy, hunks_between
from core.findings.finding import Finding
from core.findings.stored import to_json
from core.sandbox.run import Verdict
from tests.support.world import DAY, buttons, labels, prefilled

WRONG = "n = int(input())\nprint('CY' if n % 7 in (0, 1) else 'SK')\n"
RIGHT = WRONG.replace("1)", "2)")


def wrong(source=WRONG, changed=RIGHT, **clues):
    remedy = changed and Remedy(hunks_between(source, changed), 500, 500, True)
    return Finding(9657, Verdict.WRONG, 1, "1\n", "SK", "CY", clues=Clues(remedy=remedy, **clues))


@pytest.fixture
def judged(world, monkeypatch):
    """The sources that were run."""
    sources = []

    def child(job, tell, *_):
        sources.append(job.source)
        tell(Finding(9657, cases=500) if job.source == RIGHT else wrong(job.source))

    monkeypatch.setattr("cogs.runtime.hunts.run_job", child)
    world.run_code()
    return sources


async def debug(world, code=WRONG):
    return await world.slash("debug", problem="9657", file=("a.py", code.encode()))


async def change_step(world):
    return await world.click(await debug(world), "explain")


async def test_the_change_is_applied_and_judged_after_a_restart(world, judged):
    step = await change_step(world)
    assert world.file(await world.click(step, "changed_code")).decode() == RIGHT
    await world.restart()
    world.refused(await world.click(step, "apply"), "debug.off")
    world.run_code()
    passed = await world.click(step, "apply")
    world.refused(passed, "change.applied")
    assert judged == [WRONG, RIGHT] and passed.content.startswith("✅")
    assert prefilled(await world.click(passed, "edit")) == RIGHT


async def test_only_the_owner_has_the_change_and_only_for_a_day(world, judged):
    step = await change_step(world)
    for each in buttons(step):
        world.refused(await world.forge(each["custom_id"], by=world.other), "debug.gone")
    await world.env.advance_time(DAY)
    world.refused(await world.click(step, "apply"), "debug.gone")
    assert judged == [WRONG]


async def test_an_applied_change_hands_in_no_homework(world, judged):
    card = await world.slash("homework set", by=world.leader, problems="stones", due="6일")
    form = await world.click(await world.click(card, "my_homework"), "submit_code")
    finding = await world.submit(form, code=WRONG)
    step = await world.click(finding, "explain")
    marks = await world.sql("SELECT * FROM marks")
    passed = await world.click(step, "apply")
    assert passed.content.startswith("✅") and await world.sql("SELECT * FROM marks") == marks
    await world.submit(await world.click(finding, "edit"), code=RIGHT)
    assert await world.sql("SELECT * FROM marks") != marks


async def test_a_change_that_was_not_shown_is_not_applied(world, judged):
    step, other = await change_step(world), WRONG.replace("1)", "3)")
    await world.sql("UPDATE submissions SET finding = ?", to_json(wrong(changed=other)))
    await world.click(step, "apply")
    assert judged == [WRONG] and world.say("change.stale") in step.content and "(0, 3)" in step.content
    await world.click(step, "apply")
    assert judged == [WRONG, other]


async def test_no_line_and_an_unfinished_method_are_both_told(world, judged):
    finding = await debug(world)
    unfinished = wrong(changed=None, methods=2, complete=False, behaves_like=["other_words"])
    await world.sql("UPDATE submissions SET finding = ?", to_json(unfinished))
    step = await world.click(finding, "explain")
    assert world.say("line.none") in step.content and world.say("clue.unfinished") in step.content
    assert world.say("button.apply") not in labels(await world.click(step, "reveal.change"))


async def test_code_too_long_for_the_form_comes_as_a_file(world, judged):
    code = WRONG + "# padding\n" * 400
    finding = await debug(world, code)
    told = await world.click(finding, "edit")
    world.refused(told, "debug.too_long", length=len(code), most=4000)
    assert world.file(told).decode() == code
    form = await world.click(told, "upload")
    assert form.modal["components"][0]["content"] == world.say("debug.upload_instead", most=4000)
    assert (await world.submit(form, file=("a.py", RIGHT.encode()))).content.startswith("✅")


async def test_long_code_gets_a_word_where_files_are_barred(world, judged):
    no_files = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    world.channel = world.guild.create_text_channel("plain", overwrites=no_files)
    code = WRONG + "# padding\n" * 400
    told = await world.click(await debug(world, code), "edit")
    world.refused(told, "debug.too_long_no_file", length=len(code), most=4000)
    assert not told.attachments
