"""Runs a job when it is due. What is due lives in the database, so a restart misses nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from cogs.ui.client import Snailstone
from cogs.ui.context import now
from cogs.ui.errors import log_store_error
from core.store.database import StoreError

log = logging.getLogger("snailstone")

RETRY = 60
LONGEST_SLEEP = 600  # then look at the clock again: it may have been set, or the machine suspended


class Alarm:
    """The job does whatever is due, and returns when it next will be. It never runs twice at once."""

    def __init__(
        self, bot: Snailstone, job: Callable[[Snailstone], Awaitable[int | None]], exact: bool = True
    ) -> None:
        self._bot, self._job, self._exact = bot, job, exact
        self._running: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._wanted = False

    async def ring(self) -> None:
        """As an event listener."""
        self._start()

    def _start(self) -> None:
        self._wanted = True
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        self._bot.finish_before_stopping()
        due = None
        while self._wanted and not self._bot.stopping:
            self._wanted, due = False, now() + RETRY
            try:
                due = await self._job(self._bot)
            except StoreError as error:
                log_store_error(error)
            except Exception:
                log.exception("A scheduled job failed; it will be tried again")
        if due is not None and not self._bot.stopping:
            asyncio.get_running_loop().call_soon(self._sleep_until, due)  # once this task is done

    def _sleep_until(self, due: int) -> None:
        if self._timer:
            self._timer.cancel()
        if (wait := due - now()) <= 0:
            self._start()
        else:
            wait = min(wait, LONGEST_SLEEP) if self._exact else wait
            self._timer = asyncio.get_running_loop().call_later(wait, self._sleep_until, due)
