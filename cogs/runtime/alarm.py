"""Runs a job when it is due. What is due lives in the database, so a restart misses nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.runtime.faults import log_store_error
from core.store.database import StoreError

log = logging.getLogger("snailstone")

RETRY = 60
LONGEST_NAP = 600  # then look at the clock again: it may have been set, or the machine suspended


class Alarm:
    """The job does whatever is due, and returns when it next will be. It never runs twice at once."""

    def __init__(self, bot: Bot, job: Callable[[], Awaitable[int | None]], nap: int = LONGEST_NAP) -> None:
        self._bot, self._job, self._nap = bot, job, nap
        self._running: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._wanted = False

    def ring(self) -> None:
        self._wanted = True
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        self._bot.finish_before_stopping()
        due = None
        while self._wanted and not self._bot.stopping:
            self._wanted, due = False, now() + RETRY
            try:
                due = await self._job()
            except StoreError as error:
                log_store_error(error)
            except Exception:
                log.exception("A scheduled job failed; it will be tried again")
        if due is not None and not self._bot.stopping:
            asyncio.get_running_loop().call_soon(self._sleep_until, due, now())  # once this task is done

    def _sleep_until(self, due: int, dozed_at: int) -> None:
        if self._timer:
            self._timer.cancel()
        if not dozed_at <= now() < due:  # if the clock was put back, `due` was worked out from a wrong time
            self.ring()
        else:
            wait = min(due - now(), self._nap)
            self._timer = asyncio.get_running_loop().call_later(wait, self._sleep_until, due, now())
