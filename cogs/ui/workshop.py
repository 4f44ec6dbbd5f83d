"""A bounded queue for heavy work, so that one member can't starve the rest."""

import asyncio
import io
import math
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar
from weakref import WeakValueDictionary

import discord

from cogs.ui.context import Interaction, voice
from cogs.ui.errors import NETWORK_ERRORS, refusal_text
from cogs.ui.replies import Reply, defer, send
from core.text.language import Refusal
from core.text.markup import lines

Result = TypeVar("Result")

PER_MEMBER, CAPACITY = 3, 32  # jobs, waiting or running
BENCHES = 2  # jobs that hold a file in memory: one is drawn while the other is uploaded


class Workshop:
    def __init__(self) -> None:
        self._jobs: Counter[int] = Counter()
        self._hands: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # one bench a member
        self._benches = asyncio.Semaphore(BENCHES)
        self._thread = ThreadPoolExecutor(1, "workshop")  # a second would only compete with the event loop

    @asynccontextmanager
    async def turn(self, interaction: Interaction) -> AsyncIterator[None]:
        """Acknowledge privately, if that is still to do, and wait in line."""
        user_id, waiting = interaction.user.id, self._jobs.total()
        if self._jobs[user_id] >= PER_MEMBER or waiting >= CAPACITY:
            key = "error.busy_member" if self._jobs[user_id] >= PER_MEMBER else "error.busy"
            raise Refusal(key, jobs=PER_MEMBER, seconds=5 * math.ceil(waiting / 5))
        self._jobs[user_id] += 1
        try:
            await defer(interaction, private=True)
            async with self._hands.setdefault(user_id, asyncio.Lock()), self._benches:
                yield
        finally:
            self._jobs -= Counter([user_id])

    async def run(self, job: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)


@dataclass(frozen=True)
class Work:
    """A file that is still to be made."""

    filename: str
    description: str  # the alt text
    make: Callable[[], bytes]


async def attach(interaction: Interaction, text: str, work: Work, *, sent: bool = False) -> None:
    """Make the file and deliver it with `text`, which may have been sent already. Failing that, say why."""
    try:
        await _upload(interaction, text, work)
    except Refusal as refusal:
        reply = Reply(lines(text, refusal_text(refusal, voice(interaction))))
        if sent:
            await interaction.edit_original_response(content=reply.text)
        else:
            await send(interaction, reply, private=True)


async def _upload(interaction: Interaction, text: str, work: Work) -> None:
    if interaction.guild_id is not None and not interaction.app_permissions.attach_files:
        raise Refusal("error.no_files")
    async with interaction.client.workshop.turn(interaction):
        data = await interaction.client.workshop.run(work.make)
        if len(data) > interaction.filesize_limit:
            raise Refusal("error.file_too_big")
        file = discord.File(io.BytesIO(data), work.filename, description=work.description)
        try:
            with suppress(discord.NotFound):  # the member has dismissed the reply
                await interaction.edit_original_response(content=text, attachments=[file])
        except NETWORK_ERRORS as error:
            raise Refusal("error.upload") from error
        finally:
            file.close()
            file.fp.close()  # now: the request's objects form a cycle that would hold the megabytes
