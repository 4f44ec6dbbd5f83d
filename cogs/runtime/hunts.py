"""The queue for running members' code, and which languages can run here."""

import asyncio
import logging
import os
import threading
from collections.abc import AsyncGenerator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cogs.runtime.clock import now
from core.hunting.child import Job, run_job
from core.running import wasm
from core.running.source import Language
from core.settings import Settings
from core.text.language import Refusal

log = logging.getLogger("snailstone")

QUEUE, HOURLY = 20, 30  # hunts that may wait, and that one member may start in an hour
DEADLINE = 150  # seconds
LONGEST_WAIT = 600  # in the queue; the reply's token lasts 900

News = dict[str, Any]


class Hunts:
    def __init__(self, settings: Settings, database: Path) -> None:
        self.settings = settings
        self._secret = [str(Path.cwd()), str(database.resolve().parent)]
        self._slots = max(1, min(4, (os.cpu_count() or 1) - 1))  # a core is left to the bot
        self._threads = ThreadPoolExecutor(self._slots + QUEUE, "hunt")
        self._checker = ThreadPoolExecutor(1, "self-check")
        self._checks: dict[Language, Future[bool]] = {}
        self._line: dict[int, asyncio.Event] = {}  # by member, in order; set when the line moves
        self._started: dict[int, list[int]] = {}
        self._stop = threading.Event()

    def job(self, language: Language) -> Job:
        return Job(language, str(wasm.default_cache()), self._secret)

    def start_checks(self) -> None:
        """In the background, since the first builds the Python engine."""
        if not self.settings.run_code:
            log.info("Running members' code is off (RUN_CODE)")
            return
        for language in Language:
            if language is not Language.PYTHON and not self.settings.trusted_guilds:
                log.info("%s is off: no server is in TRUSTED_GUILDS", language.label)
            else:
                self._checked(language)

    def _checked(self, language: Language) -> Future[bool]:
        if language not in self._checks:
            self._checks[language] = self._checker.submit(self._check, language)
        return self._checks[language]

    def _check(self, language: Language) -> bool:
        news: News = {}
        try:
            if not self._stop.is_set():
                run_job(self.job(language), news.update, wasm.BUILD_SECONDS, self._stop)
        except (OSError, RuntimeError) as error:
            news["bug"] = error
        if news.get("works"):
            log.info("%s is on", language.label)
        elif not self._stop.is_set():
            why = (
                news.get("refusal", {}).get("en") or news.get("compile_error") or news.get("bug", "no answer")
            )
            log.warning("%s is off: %s", language.label, why)
        return bool(news.get("works"))

    def obstacle(self, language: Language | None, guild_id: int | None) -> str | None:
        """The key of the message that says why this can't run, as far as is known yet."""
        if not self.settings.run_code:
            return "debug.off"
        if language not in (None, Language.PYTHON) and guild_id not in self.settings.trusted_guilds:
            return "debug.untrusted"
        check = self._checks.get(language) if language else None
        return "debug.unavailable" if check and check.done() and not check.result() else None

    @contextmanager
    def place(self, user_id: int) -> Iterator[None]:
        """Hold a place in line, or refuse."""
        self._started = {
            each: kept
            for each, times in self._started.items()
            if (kept := [at for at in times if 0 <= now() - at < 3600])
        }
        if user_id in self._line:
            raise Refusal("debug.one_at_a_time")
        if len(recent := self._started.get(user_id, [])) >= HOURLY:
            raise Refusal("debug.allowance", most=HOURLY, at=recent[0] + 3600)
        if len(self._line) >= self._slots + QUEUE:
            raise Refusal("debug.queue_full")
        self._started[user_id], self._line[user_id] = [*recent, now()], asyncio.Event()
        try:
            yield
        finally:
            del self._line[user_id]
            for moved in self._line.values():
                moved.set()

    async def run(self, user_id: int, job: Job) -> AsyncGenerator[News, None]:
        """The news of a job whose member holds a place."""
        loop, check, since = asyncio.get_running_loop(), self._checked(Language(job.language)), now()
        if not check.done():
            yield {"starting": True}
            await loop.run_in_executor(self._threads, check.result)
        while (ahead := list(self._line).index(user_id) - self._slots + 1) > 0 and not self._stop.is_set():
            self._line[user_id].clear()
            yield {"place": ahead}
            await self._line[user_id].wait()
        if self._stop.is_set():
            raise Refusal("debug.restarted")
        if not check.result() or now() - since > LONGEST_WAIT:
            raise Refusal(
                "debug.queue_full" if check.result() else "debug.unavailable",
                language=Language(job.language).label,
            )
        yield {"stage": "build"}
        mail: asyncio.Queue[News | None] = asyncio.Queue()

        def tell(news: News) -> None:
            loop.call_soon_threadsafe(mail.put_nowait, news)

        running = loop.run_in_executor(self._threads, run_job, job, tell, DEADLINE, self._stop)
        running.add_done_callback(lambda _: mail.put_nowait(None))
        try:
            while news := await mail.get():
                yield news
        finally:
            await running  # the place is held for as long as the child lives

    def stop(self) -> None:
        self._stop.set()
        for moved in self._line.values():
            moved.set()
