"""A cog that posts unprompted, whenever the database says that something is due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial
from typing import Any
from zlib import crc32

import discord

from cogs.runtime.alarm import RETRY, Alarm
from cogs.runtime.bot import Bot
from cogs.runtime.faults import NETWORK_ERRORS, log_store_error
from cogs.ui.cog import Cog
from cogs.ui.replies import Reply
from core.store.database import StoreError

log = logging.getLogger("snailstone")

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, ARCHIVED_THREAD = 10003, 10008, 50083
AT_ONCE = 200  # posts that wait for their turn or for Discord; each may hold a socket
TIMEOUT = 20  # seconds, after which a post gives its place to another


class Poster(Cog):
    """Each post is a task of its own, so that a rate-limited or failing channel holds up no other."""

    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._alarm = Alarm(bot, self._catch_up)
        self._under_way: dict[int, asyncio.Task[None]] = {}

    async def _catch_up(self) -> int | None:
        """Launch what is due, and say when something next will be."""
        raise NotImplementedError

    @property
    def _room(self) -> int:
        return AT_ONCE - len(self._under_way)

    def _launch(self, key: int, posting: Coroutine[Any, Any, None]) -> None:
        task = self._under_way[key] = asyncio.create_task(posting)
        task.add_done_callback(partial(self._release, key))

    def _release(self, key: int, _: object) -> None:
        del self._under_way[key]
        self._alarm.ring()  # it may have changed again meanwhile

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

    async def _edit(self, channel: discord.PartialMessageable, message_id: int, card: Reply) -> bool:
        """False if only a new post will do. One reopens an archived thread."""
        try:
            await self._request(partial(channel.get_partial_message(message_id).edit, **card.payload()))
        except discord.HTTPException as error:
            if error.code not in (UNKNOWN_MESSAGE, ARCHIVED_THREAD):
                raise
            return False
        return True

    async def _post(self, channel: discord.PartialMessageable, reply: Reply, nonce: int, **extra: Any) -> int:
        """Discord drops a repeated nonce for some minutes, which covers a crash before the post is noted."""
        return await self._request(partial(channel.send, **reply.payload(), nonce=nonce, **extra))


def channel_is_gone(error: Exception, channel_id: int, guild_id: int) -> bool:
    """Log a failed post, and say whether trying again is pointless."""
    ours = not isinstance(error, NETWORK_ERRORS)
    log.warning(
        "Could not post in channel %s of server %s: %r",
        channel_id,
        guild_id,
        error,
        exc_info=error if ours else None,
    )
    return isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL


def nonce(*what: object) -> int:
    return crc32(repr(what).encode())


def only(user_ids: Sequence[int]) -> discord.AllowedMentions:
    return discord.AllowedMentions(
        everyone=False, roles=False, users=[discord.Object(each) for each in user_ids]
    )
