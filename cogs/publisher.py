"""Keeps channels up to date unprompted: round cards, their results, and each day's question."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

import discord

from cogs.ui.alarm import RETRY, Alarm
from cogs.ui.client import Snailstone
from cogs.ui.context import now
from cogs.ui.errors import NETWORK_ERRORS, log_store_error
from cogs.ui.round_card import daily_card, round_card
from core.practice.choose import for_day
from core.practice.rounds import Standings
from core.store import dailies, rounds
from core.store.database import StoreError

log = logging.getLogger("snailstone")

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, ARCHIVED_THREAD = 10003, 10008, 50083


async def catch_up(under_way: dict[int, asyncio.Task[None]], bot: Snailstone) -> int | None:
    """Each round is published by a task of its own, so that a rate-limited channel holds up no other."""
    store = bot.store
    for guild_id, when in await store.run(dailies.due, now()):
        used = await store.run(rounds.recent_fingerprints, guild_id, now())
        question = await asyncio.to_thread(for_day, when.day(now()).toordinal(), used, bot.rng)
        await store.run(dailies.start_day, guild_id, question, now())

    def release(round_id: int, _: object) -> None:
        del under_way[round_id]
        bot.dispatch("rounds_changed")  # it may have changed again meanwhile

    for standings in await store.run(rounds.due, now(), list(under_way)):
        task = under_way[standings.round.id] = asyncio.create_task(publish(bot, standings))
        task.add_done_callback(partial(release, standings.round.id))
    times = await store.run(rounds.next_due, list(under_way)), await store.run(dailies.next_due)
    return min(filter(None, times), default=None)


async def publish(bot: Snailstone, standings: Standings) -> None:
    bot.finish_before_stopping()
    shown = standings.round
    try:
        message_id = await deliver(bot, standings)
    except Exception as error:
        place, ours = (shown.channel_id, shown.guild_id), not isinstance(error, NETWORK_ERRORS)
        log.warning("Could not post in channel %s of server %s: %s", *place, error, exc_info=ours)
        await record(bot, partial(rounds.failed, shown=shown, now=now()))
        if shown.day and isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
            await record(bot, partial(dailies.switch_off, guild_id=shown.guild_id))
    else:
        await record(bot, partial(rounds.published, shown=shown, message_id=message_id))


async def record(bot: Snailstone, outcome: Callable[[Connection], object]) -> None:
    """Wait out a database fault: a post that isn't noted would be sent again."""
    while True:
        try:
            await bot.store.run(outcome)
            return
        except StoreError as error:
            log_store_error(error)
            await asyncio.sleep(RETRY)


async def deliver(bot: Snailstone, standings: Standings) -> int | None:
    """Edit the card. A daily question is posted, and so are results whose card is gone."""
    shown = standings.round
    channel = bot.get_partial_messageable(shown.channel_id, guild_id=shown.guild_id)
    if shown.day:
        card = daily_card(standings, await bot.store.run(rounds.last_daily, shown.guild_id, shown.day))
    else:
        card = round_card(standings)
        if shown.message_id:
            try:
                return (await channel.get_partial_message(shown.message_id).edit(**card.payload())).id
            except discord.HTTPException as error:
                if error.code not in (UNKNOWN_MESSAGE, ARCHIVED_THREAD):  # a new post reopens a thread
                    raise
        if not (shown.closed and standings.entrants):
            return shown.message_id
    # Discord drops a repeated nonce for some minutes, which covers a crash before the post is noted.
    return (await channel.send(**card.payload(), nonce=shown.id)).id


async def setup(bot: Snailstone) -> None:
    alarm = Alarm(bot, partial(catch_up, {}))
    bot.add_listener(alarm.ring, "on_ready")
    bot.add_listener(alarm.ring, "on_rounds_changed")
