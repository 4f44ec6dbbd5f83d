"""Asking the group for help."""

import re

import discord
import pytest

from core.added.basis import Basis
from core.explain.clues import Clues
from core.findings.finding import Finding
from core.findings.stored import to_json
from core.homework.asking import counterexample, for_the_group
from core.sandbox.run import Verdict
from core.text.language import KOREAN, Message
from tests.support.homework import allow, assign, hand_in, mark, one_language, panel_at, rows, setting, tool
from tests.support.world import DAY, buttons, first_block, labels, prefilled

WRONG = "print('SK')  # secret"


async def thread_of(world):
    ((thread_id,),) = await world.sql("SELECT thread_id FROM homework ORDER BY id DESC LIMIT 1")
    return discord.Object(thread_id)


async def write(world, under, label="write_request", opened_by="ask_group", **texts):
    return await world.submit(await world.click(await world.click(under, opened_by), label), **texts)


def pinged(world):
    posts = [
        each.json for each in world.env.http_requests if "🆘 mina" in str(each.json) and each.method == "POST"
    ]
    return [[int(user) for user in each["allowed_mentions"].get("users", [])] for each in posts]


async def test_a_request_is_posted_once_with_its_counterexample_and_spoils_nothing(world):
    world.run_code()
    card, quiet, unsolved = await assign(world, "stones"), world.member("quiet"), world.member("unsolved")
    await world.click(await mark(world, card, world.other, 0), "helps_on", world.other)
    await mark(world, card, quiet, 0)
    await setting(world, card, unsolved, "helps_on")
    finding = await hand_in(world, card, WRONG)
    before, thread = finding.content, await thread_of(world)
    told = await write(world, finding, "write_with_code", question="왜 **틀려요** @everyone\n<@1> ```")
    assert world.say("asking.mentioned", count=1) in told.content and pinged(world) == [[world.other.id]]
    assert finding.content == before and rows(card)["mina"] == "🆘"
    (post,) = world.posts(thread)
    assert "`CY`" in post.content and "secret" not in post.content and not post.attachments
    assert "🟧" in finding.content and "🟧" not in post.content  # the working would give the rule away
    assert world.say("button.share_code") not in labels(finding)
    assert "> 왜 \\*\\*틀려요" in post.content and "@everyone" not in post.content
    assert re.findall(r"<@(\d+)>", post.content) == [str(world.other.id)]

    world.refused(await world.click(post, "asked_code", unsolved), "asking.no_spoilers")
    world.refused(await world.click(post, "asked_code", world.member("outsider")), "asking.no_spoilers")
    for reader in (quiet, world.leader):
        shown = await world.click(post, "asked_code", reader)
        assert shown.ephemeral and f"```py\n{WRONG}\n```" in shown.content

    again = await world.click(await panel_at(world, card, world.me, 0), "my_request")
    assert str(post.id) in again.content
    form = await world.click(again, "write_request")
    assert prefilled(form).startswith("왜")
    read_code = buttons(post)[-2]["custom_id"]
    await world.submit(form, question="다시")
    assert (
        [each.id for each in world.posts(thread)] == [post.id]
        and "> 다시" in post.content
        and "`CY`" in post.content
    )
    await world.env.advance_time(2 * DAY)  # its run is forgotten by now
    panel = await panel_at(world, card, world.me, 0)
    await write(world, panel, opened_by="my_request", question="또")
    assert (
        "> 또" in post.content
        and "`CY`" in post.content
        and WRONG in (await world.click(post, "asked_code", quiet)).content
    )
    await world.click(panel, "solved")
    await write(world, panel, opened_by="my_request", question="고마워요")
    assert post.content.startswith("🟩 mina") and "`CY`" in post.content and "고마워요" in post.content
    await world.click(await world.click(panel, "my_request"), "withdraw_request")
    assert world.posts(thread) == []
    world.refused(await world.forge(read_code, quiet), "asking.code_gone")
    await world.click(await world.click(panel, "not_yet"), "stuck")
    world.refused(await write(world, panel), "asking.empty")
    await write(world, panel, question="?")
    assert pinged(world) == [[world.other.id], []]


@one_language
async def test_code_can_be_pasted_where_none_is_run_and_opens_to_all_at_the_deadline(world):
    await setting(world, await assign(world), world.other, "helps_on")
    card = await assign(world, "타겟 넘버")  # the choice carries over
    await mark(world, card, world.other, 0)
    panel = await mark(world, card, world.me, 0, "stuck")
    code = "\n".join(f"int a{number} = {number}; // {'x' * 60}" for number in range(45))
    await write(world, panel, "write_with_code", question="?", code=code)
    assert pinged(world) == [[world.other.id]]
    (post,) = world.posts(await thread_of(world))
    await world.env.advance_time(7 * DAY)
    assert (
        world.file(await world.click(post, "asked_code", world.member("outsider"))).decode().strip() == code
    )
    await world.submit(await tool(world, card, "edit_list"), world.leader, problems="snake")
    world.refused(await world.click(post, "asked_code", world.other), "homework.taken_off")
    world.refused(await world.click(post, "withdraw_request", world.other), "asking.not_yours")
    await world.click(await world.click(post, "withdraw_request"), "withdraw_request")
    assert await world.sql("SELECT source, message_id FROM help_requests") == [("", None)]
    await world.click(await world.slash("forget"), "delete")
    assert await world.sql("SELECT * FROM help_requests") == []


@pytest.mark.sweep
@one_language
async def test_code_and_counterexample_are_of_one_program_even_for_who_said_it_was_solved(world):
    world.run_code()
    card = await assign(world, "stones")
    await mark(world, card, world.me, 0)
    await write(world, await hand_in(world, card, WRONG), "write_with_code")
    (post,) = world.posts(await thread_of(world))
    assert post.content.startswith("🆘") and world.say("button.asked_code") in labels(post)
    await write(world, await hand_in(world, card, "print(("), "write_with_code")
    assert "```" not in post.content
    await write(world, await hand_in(world, card, "print('CY')"))
    assert first_block(post.content) == "1\n" and world.say("button.asked_code") not in labels(post)

    await world.env.advance_time(7 * DAY)
    panel = await panel_at(world, card, world.me, 0)
    await write(world, panel, "write_with_code", "my_request", code="print('CY')")
    assert first_block(post.content) == "1\n" and world.say("button.asked_code") in labels(post)
    await hand_in(world, card, WRONG, world.other)  # a look at closed homework, with a try
    assert "jun" not in rows(card)
    await write(
        world, await panel_at(world, card, world.me, 0), "write_with_code", "my_request", code="print(1)"
    )
    assert "```" not in post.content and world.say("button.asked_code") in labels(post)


@one_language
async def test_a_request_that_reached_nobody_can_mention_a_later_helper(world):
    card = await assign(world, "snake")
    panel = await mark(world, card, world.me, 0, "stuck")
    assert world.say("asking.nobody") in (await write(world, panel, question="?")).content
    await world.click(await mark(world, card, world.other, 0), "helps_on", world.other)
    await write(world, panel, question="??")
    assert pinged(world) == [[], [world.other.id]] and len(world.posts(await thread_of(world))) == 1


@pytest.mark.parametrize(
    "verdict", [each for each in Verdict if each not in (Verdict.RIGHT, Verdict.COMPILE_ERROR)]
)
def test_a_counterexample_for_the_group_names_no_author_and_gives_no_clue(verdict):
    clues = Clues(remarks=[Message("added.generated")])
    basis = Basis("t", solutions=["sora"], agreeing=["sora"], voters=1)
    shown = for_the_group(Finding(10**9, verdict, input="7\n", expected="8", clues=clues, basis=basis))
    assert (shown is None) == verdict.is_unresolved
    if shown:
        text = counterexample(shown, KOREAN)
        assert "`8`" in text and "sora" not in text + to_json(shown) and KOREAN("added.generated") not in text


@one_language
async def test_a_request_that_cannot_be_posted_keeps_its_words(world):
    card = await assign(world)
    panel = await mark(world, card, world.me, 0, "stuck")
    await world.sql("UPDATE homework SET thread_id = 1")
    await allow(world, world.guild.default_role, False)
    refused = await write(world, panel, question="길게 쓴 질문")
    world.refused(refused, "asking.cannot_post", channel=world.channel.id)
    await allow(world, world.guild.default_role, True)
    form = await world.click(refused, "fix")
    await world.submit(form, question=prefilled(form))
    (post,) = [each for each in world.posts() if "길게 쓴 질문" in each.content]
    world.env.backend.messages[world.channel.id].pop(post.id)
    await write(world, panel, question="지워졌어요")
    post = world.posts()[-1]
    assert "지워졌어요" in post.content
    await world.click(await world.slash("forget"), "delete")
    told = await world.click(await world.click(post, "withdraw_request"), "withdraw_request")
    assert told.content == world.say("asking.withdrawn") and post.id not in [
        each.id for each in world.posts()
    ]
