"""Reads what members attach."""

import asyncio

import discord

from cogs.ui.context import Interaction
from cogs.ui.errors import NETWORK_ERRORS
from cogs.ui.replies import defer
from core.text.decode import check_size
from core.text.language import Refusal

PATIENCE = 1.0  # seconds to wait before acknowledging the interaction
TIMEOUT = 60


async def download(interaction: Interaction, file: discord.Attachment, limit: int, *, private: bool) -> bytes:
    """The file's bytes. Only a slow download defers, since a deferral shows in the channel."""
    check_size(file.size, limit)
    reading = asyncio.ensure_future(file.read())
    try:
        done, _ = await asyncio.wait([reading], timeout=PATIENCE)
        if not done:
            await defer(interaction, private=private)
        data = await asyncio.wait_for(reading, TIMEOUT)
    except NETWORK_ERRORS as error:
        raise Refusal("error.download") from error
    finally:
        reading.cancel()
    check_size(len(data), limit)
    return data
