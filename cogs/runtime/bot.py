"""What every cog can count on its bot to have."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random
from typing import Any
from weakref import WeakSet

from discord.ext import commands

from cogs.runtime.action import Action
from cogs.runtime.hunts import Hunts
from cogs.runtime.pace import Pace
from cogs.runtime.workshop import Workshop
from core.host.settings import Settings
from core.store.database import Store

GRACE = 25  # seconds for the work in hand, once asked to stop


@dataclass
class Demo:
    """What the demo's own buttons need."""

    wrong_sum: str
    added_problem: int = 0
    days_to_skip: int = 0


class Bot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, store: Store, **options: Any) -> None:
        super().__init__(**options)
        self.settings = settings
        self.store = store
        self.workshop = Workshop()
        self.hunts = Hunts(settings, store.path)
        self.pace = Pace()
        self.rng = Random()
        self.handlers: dict[type[Action], Callable[..., Awaitable[None]]] = {}
        self.stopping = False
        self.demo: Demo | None = None
        self._in_hand: WeakSet[asyncio.Task[object]] = WeakSet()

    def finish_before_stopping(self) -> None:
        """Count the current task as work in hand."""
        if task := asyncio.current_task():
            self._in_hand.add(task)

    async def wind_down(self) -> None:
        self.stopping = True
        self.hunts.stop()
        if tasks := set(self._in_hand):
            await asyncio.wait(tasks, timeout=GRACE)
        await self.close()

    async def close(self) -> None:
        self.hunts.stop()
        await super().close()
