"""Rounds and daily questions over many days."""

import pytest

from tests.support.homework import (
    allow,
    one_language,
)
from tests.support.quiz import respond
from tests.support.world import DAY, MINUTE, labels


async def test_a_long_round_scores_at_its_end_with_a_new_post_and_a_meeting(world):
    card = await world.slash("round", due="1주", questions=2)
    await respond(world, await world.click(card, "join"), right=True)
    assert await world.sql("SELECT * FROM scores") == [] and "/2" not in card.content
    assert world.say("button.end_anyway") in labels(await world.click(card, "end_round"))
    assert await world.sql("SELECT closed FROM rounds") == [(0,)]
    await world.env.advance_time(7 * DAY + MINUTE)
    await world.restart()
    assert [post.content for post in world.posts()] == [card.content] * 2
    assert "🥇 mina" in (await world.slash("leaderboard")).content
    world.refused(await world.click(card, "meeting", world.other), "meeting.not_yours")
    table = await world.click(card, "meeting")
    assert "✅⬜ mina" in table.content
    assert not (await world.click(await world.press(table, "1"), "post_working")).ephemeral
    await world.env.advance_time(7 * DAY)
    assert "🥇 mina" in (await world.click(await world.slash("leaderboard"), "last_week")).content


async def test_the_daily_says_what_is_wrong_and_ends_with_its_answer(world):
    async def daily(verb, **options):
        return (await world.slash(f"daily {verb}", by=world.leader, **options)).content

    assert await daily("status") == world.say("daily.status_off")
    await daily("on", channel=world.channel, time="저녁 9시", timezone="UTC+9")
    await world.env.advance_time(DAY)
    assert "⚠️" not in await daily("status") and "⏰" in await daily("on", channel=world.channel, time="22:00")
    await allow(world, world.guild.default_role, False)
    await world.restart()
    assert world.say("permission.send_messages") in await daily("status")
    await allow(world, world.guild.default_role, True)
    await daily("off")
    await world.env.advance_time(4 * DAY)
    assert [post.content.startswith("> ") for post in world.posts()] == [False, True]


@pytest.mark.sweep
@one_language
async def test_downtime_breaks_no_streak(world):
    await world.slash("daily on", by=world.leader, channel=world.channel)
    await world.env.advance_time(DAY)
    await respond(world, await world.click(world.posts()[-1], "solve"), right=True)
    await world.env.advance_time(DAY)
    await world.restart(downtime=DAY)
    assert world.say("progress.streak", days=1) in (await world.slash("progress")).content
    await world.env.advance_time(2 * DAY)
    assert world.say("progress.streak", days=0) in (await world.slash("progress")).content
