"""The demo's time, and the clicks that share the page with it. It patches simcord's pinned internals."""

import asyncio
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord import env
from simcord.preview import _actions

from cogs.runtime.bot import Demo

__all__: list[str] = []

DAY = 86400


class Clock:
    """simcord's clock stands still unless it is pushed, and it refuses a push and a click at once."""

    def __init__(self, demo: Demo) -> None:
        self.demo, self.turn, self._last = demo, asyncio.Lock(), 0.0

    def start(self) -> None:
        self._last = time.perf_counter()

    async def tick(self, preview: Any) -> None:
        elapsed, requests = time.perf_counter() - self._last, len(preview.env.http_requests)
        self._last += elapsed
        days, self.demo.days_to_skip = self.demo.days_to_skip, 0
        await preview.env.advance_time(elapsed + days * DAY)
        if days or len(preview.env.http_requests) != requests:
            await preview.refresh()

    async def run(self, preview: Any) -> None:
        while True:
            await asyncio.sleep(1)
            async with self.turn:
                await self.tick(preview)


async def _redraw_meanwhile(preview: Any) -> None:
    """simcord draws only once the bot is idle, so a counterexample would wait for its explaining."""
    requests = preview.env.http_requests
    drawn = len(requests)
    while True:
        await asyncio.sleep(0.25)
        if drawn != len(requests):
            drawn = len(requests)
            preview._publish_message_pages()


def _latest(preview: Any) -> int:
    return int(max(preview.env.backend.messages.get(preview.channel.id, {}), default=0))


@contextmanager
def beside_a_clock(clock: Clock) -> Iterator[None]:
    """A click waits for a tick to end, and not for the bot's next alarm."""
    act, is_parked = _actions._ActionOps._action, vars(env)["_callback_is_parked"]

    async def action(preview: Any, page_id: str, body: Mapping[str, Any]) -> Any:
        async with clock.turn:
            page = preview._get_page(page_id)
            # Discord takes a click even if something was posted since the screen was drawn.
            current = {**body, "published_revision": page.revision}
            latest = _latest(preview)
            redrawing = asyncio.create_task(_redraw_meanwhile(preview))
            try:
                receipt = await act(preview, page_id, current)
            finally:
                redrawing.cancel()
            if page.window_end_id is not None and _latest(preview) != latest:
                page.window_end_id = page.target_id = None  # from the earlier messages to the reply
                await preview.refresh()
            if clock.demo.days_to_skip:  # now, or the next command could still land on the old day
                await clock.tick(preview)
            return receipt

    def is_not_yet_due(state: Any, record: Any, deadline: float) -> Any:
        return is_parked(state, record, asyncio.get_running_loop().time())

    with (
        patch.object(_actions._ActionOps, "_action", action),
        patch.object(env, "_callback_is_parked", is_not_yet_due),
    ):
        yield
