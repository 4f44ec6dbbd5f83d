"""Keeps channels up to date unprompted: round cards, their results, and each day's question."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from cogs.runtime.alarm import RETRY, Alarm
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.runtime.faults import NETWORK_ERRORS, log_store_error
from cogs.ui.cog import Cog
from cogs.ui.round_card import daily_card, round_card
from core.practice.choose import for_day
from core.practice.rounds import Standings
from core.practice.schedule import Schedule
from core.store import dailies, rounds
from core.store.database import StoreError

log = logging.getLogger("snailstone")

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, ARCHIVED_THREAD = 10003, 10008, 50083
AT_ONCE = 200  # posts that wait for their turn or for Discord; each may hold a socket
BATCH = 20  # daily questions that are made before the first of them is posted
TIMEOUT = 20  # seconds, after which a post gives its place to another


class Publisher(Cog):
    """Each post is a task of its own, so that a rate-limited or failing channel holds up no other."""

    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._alarm = Alarm(bot, self._catch_up)
        self._under_way: dict[int, asyncio.Task[None]] = {}

    @Cog.listener("on_ready")
    @Cog.listener("on_rounds_changed")
    async def wake(self) -> None:
        self._alarm.ring()

    async def _catch_up(self) -> int | None:
        await self.store.run(dailies.rewind, now())
        for guild_id, when in (await self.store.run(dailies.due, now()))[:BATCH]:
            await self._start_day(guild_id, when)
        room = AT_ONCE - len(self._under_way)
        for standings in await self.store.run(rounds.due, now(), list(self._under_way), room):
            task = self._under_way[standings.round.id] = asyncio.create_task(self._publish(standings))
            task.add_done_callback(partial(self._release, standings.round.id))
        times = [await self.store.run(dailies.next_due)]
        if len(self._under_way) < AT_ONCE:  # otherwise the next release rings
            times.append(await self.store.run(rounds.next_due, list(self._under_way)))
        return min(filter(None, times), default=None)

    def _release(self, round_id: int, _: object) -> None:
        del self._under_way[round_id]
        self._alarm.ring()  # it may have changed again meanwhile

    async def _start_day(self, guild_id: int, when: Schedule) -> None:
        used = await self.store.run(rounds.recent_fingerprints, guild_id, now())
        topics = await self.store.run(dailies.topics, guild_id)
        try:
            making = partial(for_day, when.day(now()).toordinal(), used, self.bot.rng, topics)
            await self.store.run(
                dailies.start_day, guild_id, await self.bot.workshop.quick.run(making), now()
            )
        except StoreError:
            raise
        except Exception:
            log.exception("Could not make the daily question of server %s", guild_id)
            await self.store.run(dailies.postpone, guild_id, now() + 10 * RETRY)

    async def _publish(self, standings: Standings) -> None:
        self.bot.finish_before_stopping()
        shown = standings.round
        try:
            message_id = await self._deliver(standings)
        except Exception as error:
            place, ours = (shown.channel_id, shown.guild_id), not isinstance(error, NETWORK_ERRORS)
            log.warning("Could not post in channel %s of server %s: %r", *place, error, exc_info=ours)
            await self._record(partial(rounds.failed, shown=shown, now=now()))
            if shown.day and isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
                await self._record(partial(dailies.switch_off, guild_id=shown.guild_id))
        else:
            await self._record(partial(rounds.published, shown=shown, message_id=message_id))

    async def _record(self, outcome: Callable[[Any], object]) -> None:
        """Wait out a database fault: a post that isn't noted would be sent again."""
        while True:
            try:
                await self.store.run(outcome)
                return
            except StoreError as error:
                log_store_error(error)
                await asyncio.sleep(RETRY)

    async def _request(self, send: Callable[[], Awaitable[discord.Message]]) -> int:
        await self.bot.pace.wait()
        async with asyncio.timeout(TIMEOUT):
            return (await send()).id

    async def _deliver(self, standings: Standings) -> int | None:
        """Edit the card. A daily question is posted, and so are results whose card is gone."""
        shown = standings.round
        channel = self.bot.get_partial_messageable(shown.channel_id, guild_id=shown.guild_id)
        if shown.day:
            card = daily_card(standings, await self.store.run(rounds.last_daily, shown.guild_id, shown.day))
        else:
            card = round_card(standings)
            if shown.message_id:
                try:
                    return await self._request(
                        partial(channel.get_partial_message(shown.message_id).edit, **card.payload())
                    )
                except discord.HTTPException as error:
                    if error.code not in (UNKNOWN_MESSAGE, ARCHIVED_THREAD):  # a new post reopens a thread
                        raise
            if not (shown.closed and standings.entrants):
                return shown.message_id
        # Discord drops a repeated nonce for some minutes, which covers a crash before the post is noted.
        return await self._request(partial(channel.send, **card.payload(), nonce=shown.id))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Publisher(bot))
