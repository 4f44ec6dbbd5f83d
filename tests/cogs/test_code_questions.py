"""Each member reads code in their own programming language, and the meeting page has no blanks."""

import sys
from functools import partial

import pytest

from core.practice.question import generate
from core.store import lessons, submissions
from core.store.rounds import encode
from core.store.submissions import Submission
from tests.support.quiz import peek, respond
from tests.support.world import DAY, HOUR, labels, whole_text

SIGNS = {"python": "print(", "java": "System.out.", "cpp": "cout << "}
CODE = generate("stones", "line", 1, 0)


def language_of(text):
    (found,) = [language for language, sign in SIGNS.items() if sign in text]
    return found


async def send_code(world, member, language, own=True):
    sent = Submission(world.env.bot.rng.getrandbits(60), world.guild.id, member.id, 9657, language, "", own)
    await world.env.bot.store.run(submissions.add, sent, int(world.env.now().timestamp()))


async def round_of(world, question, by=None):
    card = await world.slash("round", questions=1, by=by)
    await world.sql("UPDATE questions SET body = ?", encode(question))
    return card


async def test_practice_follows_the_last_code_that_was_the_members_own(world):
    practise = partial(world.forge, "practice.kind:stones:line")
    assert language_of((await practise()).content) == "python"
    await world.env.bot.store.run(lessons.mark, world.me.id, 3190, lessons.Bookmark("cpp", 1))
    assert language_of((await practise()).content) == "cpp"
    for language, own in (("python", True), ("java", True), ("", True), ("cpp", False)):
        await send_code(world, world.me, language, own)
    await world.env.advance_time(3 * DAY)  # the code itself is gone by now
    message, programs = await practise(), []
    for _ in range(6):
        assert language_of(message.content) == "java"
        programs.append((await respond(world, message, right=False)).program)
        assert language_of(message.content) == "java" and programs[-2:-1] != programs[-1:]
        await world.click(message, "next")
    await world.click(await world.slash("forget"), "delete")
    assert await world.sql("SELECT * FROM languages") == []


async def test_a_round_is_one_question_in_each_members_language(world):
    members = {"python": world.me, "cpp": world.other, "java": world.leader, "c": world.member("ara")}
    for language, member in members.items():
        await send_code(world, member, language)
    card = await round_of(world, CODE, by=world.leader)
    for language, member in members.items():
        message = await world.click(card, "join", by=member)
        assert language_of(message.content) == ("cpp" if language == "c" else language)
        assert (world.say("puzzle.no_c") in message.content) == (language == "c")
        await respond(world, message, right=language != "c", by=member)
    await world.env.advance_time(HOUR)
    assert language_of(whole_text(card)) == "java"  # the starter's
    assert language_of((await world.click(card, "working", by=world.other)).content) == "cpp"


@pytest.mark.sweep
async def test_the_daily_post_and_a_newcomer_get_the_servers_commonest_language(world, monkeypatch):
    card = await world.slash("round", questions=1)
    for member, language in ((world.me, "java"), (world.other, "java"), (world.leader, "cpp")):
        await send_code(world, member, language)
        await world.click(card, "join", by=member)
    monkeypatch.setattr(sys.modules["cogs.practice.publisher"], "for_day", lambda *_: CODE)
    await world.slash("daily on", by=world.leader, channel=world.channel, time="10:00")
    await world.env.advance_time(2 * HOUR)
    post = world.posts()[-1]
    assert language_of(post.content) == "java"
    assert language_of((await world.click(post, "solve", by=world.leader)).content) == "cpp"
    assert language_of((await world.click(post, "solve", by=world.member("new"))).content) == "java"


async def test_a_code_question_of_an_earlier_release_opens_and_grades(world):
    await send_code(world, world.me, "c")
    card = await round_of(world, CODE)
    await world.sql("UPDATE questions SET body = json_remove(body, '$.translations', '$.facts.program')")
    message = await world.click(card, "join")
    assert language_of(message.content) == "python" and world.say("puzzle.no_c") not in message.content
    await respond(world, message, right=True)
    assert (await peek(world, await world.slash("practice", problem="stones"))).topic == "stones"


async def meeting_page(world, card):
    await world.env.advance_time(HOUR)
    return await world.press(await world.click(card, "meeting"), "1")


async def test_the_meeting_shows_wrong_counterexamples_and_posts_nobodys_answer(world):
    question = generate("snake", "break", 3, 0)
    question.facts.update(variant="tail_first", size=2, seconds=2)
    card = await round_of(world, question)
    typed = {world.me: "2/0/1/1 D", world.other: "```\n2\n0\n1\n1  D\n```", world.leader: "2 0 1 7 L"}
    for member, text in typed.items():
        form = await world.click(await world.click(card, "join", by=member), "answer", by=member)
        await world.submit(form, by=member, answer=text)
    unsure = world.member("ara")
    await world.click(await world.click(card, "join", by=unsure), "pass", by=unsure)
    await world.sql("UPDATE answers SET given = '' WHERE user_id = ?", world.leader.id)  # as it once was kept
    page = await meeting_page(world, card)
    assert page.ephemeral and page.content.splitlines()[-3:] == [
        world.say("meeting.unbroken", count=2, given="`2 / 0 / 1 / 1 D`"),
        world.say("meeting.unbroken_unkept", count=1),
        world.say("meeting.passed", count=1),
    ]
    posted = await world.click(page, "post_working")
    await world.sql("DELETE FROM answers")
    assert not posted.ephemeral and posted.content == (await world.click(page, "post_working")).content


@pytest.mark.sweep
async def test_the_meeting_accounts_for_an_empty_list_and_for_rare_answers(world):
    question = next(each for seed in range(9) if (each := generate("stones", "moves", 2, seed)).answer)
    card = await round_of(world, question)
    for at, text in enumerate(("없음", "none", "91", "92", "93", "94")):
        member = world.member(f"m{at}")
        form = await world.click(await world.click(card, "join", by=member), "answer", by=member)
        await world.submit(form, by=member, answer=text)
    page = (await meeting_page(world, card)).content
    assert world.say("meeting.wrong", count=2, given=world.say("quiz.none")) in page
    assert page.endswith(world.say("meeting.other_answers", count=2))


@pytest.mark.parametrize("language", ["ko"])
@pytest.mark.parametrize("in_round", [True, False])
async def test_a_double_tap_on_next_spends_no_try(world, in_round):
    if in_round:
        message = await world.click(
            await world.slash("round", problem="stones", level=1, questions=4), "join"
        )
    else:
        message = await world.forge("practice.kind:stones:gap")
    for answered in (1, 2, 3):
        await respond(world, message, right=True)
        await world.tap(message, world.say("button.next"))  # a quick member is never held here
        for label in set(labels(message)) - {world.say("button.answer")}:
            world.refused(await world.tap(message, label), "error.double_tap")
        assert await world.sql("SELECT count(*) FROM answers") == [(answered,)]
    await world.env.advance_time(1.6)
    await world.tap(message, world.say("button.pass"))
    assert await world.sql("SELECT count(*) FROM answers") == [(4,)]


@pytest.mark.parametrize("language", ["ko"])
async def test_a_form_opens_at_once(world):
    message = await world.forge("practice.kind:whirl:width")
    assert (await world.tap(message, world.say("button.answer"))).modal
