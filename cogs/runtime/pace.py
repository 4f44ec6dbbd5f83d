"""Keeps unprompted requests under Discord's 50 a second, which discord.py only learns of by being refused."""

import asyncio
import time

RATE, BURST = 32, 8  # the rest is left to retries and to commands


class Pace:
    def __init__(self) -> None:
        self._spent_until = 0.0

    async def wait(self) -> None:
        """Wait for the turn of one request."""
        now = time.monotonic()
        self._spent_until = max(self._spent_until, now) + 1 / RATE
        if (wait := self._spent_until - now - BURST / RATE) > 0:
            await asyncio.sleep(wait)
