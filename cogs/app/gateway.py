"""Keeps a shard reconnecting, with back-off. It reaches into discord.py 2.7's shards, which offer no hook."""

import asyncio
import logging
import time

from discord.gateway import ReconnectWebSocket
from discord.shard import Shard

STEADY = 60  # seconds without a drop, after which the next one is met at once again
LONGEST_PAUSE = 120  # Discord resets the token after 1,000 log-ins in a day


def keep_reconnecting(shard: Shard) -> None:
    # discord.py retries only some errors, and not even its own ReconnectWebSocket. Close codes that no
    # retry can help, such as a reset token's, still end the client.
    shard._handled_exceptions = (Exception,)
    resume, drops, resumed_at = shard.reidentify, 0, 0.0

    async def resume_after_a_pause(exc: ReconnectWebSocket) -> None:
        """A gateway that accepts and closes again would otherwise be called in a tight loop."""
        nonlocal drops, resumed_at
        drops = drops + 1 if time.monotonic() - resumed_at < STEADY else 0
        if drops > 1:
            await asyncio.sleep(min(2 ** (drops - 2), LONGEST_PAUSE))
        await resume(exc)
        resumed_at = time.monotonic()

    shard.reidentify = resume_after_a_pause  # type: ignore[method-assign]


def as_a_warning(record: logging.LogRecord) -> bool:
    """A retry is routine, so log its cause without a traceback."""
    if str(record.msg).startswith("Attempting a reconnect") and record.exc_info:
        record.msg, record.args = f"{record.getMessage()} ({type(record.exc_info[1]).__name__})", ()
        record.exc_info, record.levelno, record.levelname = None, logging.WARNING, "WARNING"
    return True
