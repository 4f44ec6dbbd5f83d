import json

from core.practice import cards
from core.practice.question import KINDS
from tests.support.quiz import peek, play_round, respond
from tests.support.world import DAY, buttons, labels


async def test_practice_rises_through_many_kinds_in_private(world):
    message, seen = await world.slash("practice"), []
    for _ in range(14):
        assert (await peek(world, message)).working[world.say.language] not in message.content
        seen.append(await respond(world, message, right=True))
        assert seen[-1].working[world.say.language] in message.content
        await world.click(message, "next")
    assert len({(each.topic, each.kind) for each in seen}) > 8 and seen[-1].level == 3
    assert world.posts() == [] and await world.sql("SELECT * FROM scores") == []


async def test_a_wrong_answer_names_its_mistake_and_progress_offers_that_kind(world):
    assert world.say("progress.empty") in (await world.slash("progress")).content
    message = await world.slash("practice", problem="snake", level=1)
    while not (question := await peek(world, message)).choices or question.labels:
        await respond(world, message, right=True)
        await world.click(message, "next")
    missed = await respond(world, message, right=False)
    assert world.say("quiz.slip", mistakes="") in message.content

    for hinted in (False, True):
        game = await world.slash("stones play", count=4)
        if hinted:
            await world.click(game, "hint")
        await world.click(game, "take", take=4)
    await world.click(await world.click(await world.slash("stones play"), "resign"), "really_resign")
    progress = await world.slash("progress")
    world.refused(progress, "progress.weakest", kind=cards.kind_name("snake", missed.kind, world.say))
    assert world.say("progress.games", won=1, lost=1) in progress.content
    assert world.say("progress.assisted", won=1, lost=0) in progress.content
    again = await peek(world, await world.click(progress, "practise"))
    assert again.kind == missed.kind and again.facts != missed.facts


async def test_an_unreadable_answer_costs_nothing_and_two_forms_count_once(world):
    message = await world.slash("practice", problem="stones", level=3)
    while (await peek(world, message)).form != "numbers" or (await peek(world, message)).choices:
        message = await world.slash("practice", problem="stones", level=3)
    forms = [await world.click(message, "answer") for _ in range(3)]
    question = await peek(world, message)
    how = world.say(f"quiz.how.{question.form}")
    world.refused(await world.submit(forms[0], answer="hmm"), "quiz.unreadable", found="`hmm`", how=how)
    await world.restart()
    await world.submit(forms[1], answer="99")
    world.refused(await world.submit(forms[2], answer=question.answer), "quiz.once")
    assert await world.sql("SELECT correct FROM answers") == [(0,)]


async def test_a_stored_question_keeps_its_answer_when_its_generator_is_gone(world, monkeypatch):
    message = await world.slash("practice", problem="spiral", level=3)
    question = await peek(world, message)
    monkeypatch.delitem(KINDS, (question.topic, question.kind))
    await world.restart()
    await respond(world, message, right=True)


async def test_outside_a_server(world):
    user = world.env.create_user("alone")
    for name, options in (("practice", {}), ("stones play", {}), ("snake", {"input": "20 0 1 5 D"})):
        reply = (await user.slash(name, **options)).response
        assert buttons(reply)
    assert reply.attachments
    world.refused((await user.slash("progress")).response, "progress.elsewhere")


async def everything(world):
    tables = await world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return {name: await world.sql(f"SELECT * FROM {name}") for (name,) in tables}


async def leave_traces(world):
    await respond(world, await world.slash("practice"), right=True)
    card = await world.slash("round", questions=1)
    for member in (world.me, world.other):
        await play_round(world, card, member, [True])
    duel = await world.slash("stones play", opponent=world.other)
    await world.click(duel, "go_second", by=world.other)
    await world.click(await world.click(duel, "resign"), "really_resign")
    await world.slash("diagnose", problem="stones")
    await world.slash("snake", input="nonsense")
    await world.slash("daily on", by=world.leader, channel=world.channel)
    return card, await world.slash("stones play")


async def test_forget_asks_first_then_leaves_no_trace(world):
    card, game = await leave_traces(world)
    before = await everything(world)
    await world.click(await world.slash("forget"), "keep")
    assert await everything(world) == before
    world.refused(await world.click(await world.slash("forget"), "delete"), "forget.done")
    left = json.dumps(await everything(world))
    assert str(world.me.id) not in left and "mina" not in left and "mina" not in card.content
    assert not any(b"mina" in file.read_bytes() for file in world.path.parent.glob("bot.db*"))
    world.refused(await world.click(game, "resign"), "game.gone")
    assert (
        world.say("progress.games", won=1, lost=0) in (await world.slash("progress", by=world.other)).content
    )


async def test_servers_are_apart_and_one_goes_on_removal_but_not_in_an_outage(world):
    await leave_traces(world)
    second = world.env.create_guild("second")
    visitor, channel = second.add_member(world.me.user), second.create_text_channel("study")
    await world.env.settle()
    for name, key in (("leaderboard", "leaderboard.empty"), ("progress", "progress.empty")):
        assert world.say(key) in (await world.slash(name, by=visitor, where=channel)).content
    await world.slash("stones play", by=visitor, where=channel)

    before = await everything(world)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await world.env.settle()
    assert await everything(world) == before
    world.env.backend.remove_guild(world.guild.id)
    await world.env.settle()
    assert {name for name, rows in (await everything(world)).items() if rows} == {
        "meta",
        "inputs",
        "guilds",
        "games",
    }
    assert str(world.guild.id) not in json.dumps(await everything(world))

    await world.restart(meanwhile=lambda: world.env.backend.remove_guild(second.id))
    assert await world.sql("SELECT * FROM games") == []


async def test_old_practice_expires_but_its_record_stays(world):
    message = await world.slash("practice")
    await respond(world, message, right=True)
    await world.slash("snake", example=1)
    await world.env.advance_time(92 * DAY)
    assert await world.sql("SELECT * FROM inputs") == []
    world.refused(await world.click(message, "next"), "quiz.gone")
    progress = await world.slash("progress")
    assert "1/1" in progress.content and labels(progress) == []


async def test_a_retired_kind_breaks_neither_progress_nor_next(world):
    message = await world.slash("practice")
    await respond(world, message, right=False)
    await world.sql("UPDATE tallies SET kind = 'retired'")
    await world.sql("UPDATE questions SET wish = json_set(wish, '$.kind', 'retired', '$.added', 1)")
    progress = await world.slash("progress")
    assert world.say("quiz.retired") in progress.content and "0/1" in progress.content
    assert world.say("button.pass") in labels(await world.click(message, "next"))
