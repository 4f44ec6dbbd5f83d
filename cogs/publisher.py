"""Keeps channels up to date unprompted: round cards, their results, and each day's question."""

import asyncio
import logging
from contextlib import suppress
from random import Random

import discord

from cogs.ui.alarm import Alarm
from cogs.ui.client import Snailstone
from cogs.ui.context import now
from cogs.ui.errors import NETWORK_ERRORS
from cogs.ui.round_card import daily_card, round_card
from core.practice.choose import for_day
from core.practice.rounds import Standings
from core.store import dailies, rounds

log = logging.getLogger("snailstone")

UNKNOWN_CHANNEL = 10003


async def catch_up(bot: Snailstone) -> int | None:
    store = bot.store
    for guild_id, when in await store.run(dailies.due, now()):
        used = await store.run(rounds.recent_fingerprints, guild_id, now())
        question = await asyncio.to_thread(for_day, when.day(now()).toordinal(), used, Random())
        await store.run(dailies.start_day, guild_id, question, now())
    async with asyncio.TaskGroup() as tasks:
        for standings in await store.run(rounds.due, now()):
            tasks.create_task(publish(bot, standings))
    return min(
        filter(None, [await store.run(rounds.next_due), await store.run(dailies.next_due)]), default=None
    )


async def publish(bot: Snailstone, standings: Standings) -> None:
    shown = standings.round
    try:
        message_id = await deliver(bot, standings)
    except NETWORK_ERRORS as error:
        log.warning("Could not post in channel %s of server %s: %s", shown.channel_id, shown.guild_id, error)
        await bot.store.run(rounds.failed, shown, now())
        if shown.day and isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
            await bot.store.run(dailies.switch_off, shown.guild_id)
    else:
        await bot.store.run(rounds.published, shown, message_id)


async def deliver(bot: Snailstone, standings: Standings) -> int | None:
    """Edit the card. A daily question is posted, and so are results whose card is gone."""
    shown = standings.round
    channel = bot.get_partial_messageable(shown.channel_id, guild_id=shown.guild_id)
    if shown.day:
        card = daily_card(standings, await bot.store.run(rounds.last_daily, shown.guild_id, shown.day))
    else:
        card = round_card(standings)
        if shown.message_id:
            with suppress(discord.NotFound):
                return (await channel.get_partial_message(shown.message_id).edit(**card.payload())).id
        if not (shown.closed and standings.entrants):
            return shown.message_id
    # Discord drops a repeated nonce for some minutes, which covers a crash before the post is noted.
    return (await channel.send(**card.payload(), nonce=shown.id)).id


async def setup(bot: Snailstone) -> None:
    alarm = Alarm(bot, catch_up)
    bot.add_listener(alarm.ring, "on_ready")
    bot.add_listener(alarm.ring, "on_rounds_changed")
