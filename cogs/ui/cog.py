"""Cogs whose methods also answer buttons and forms."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, get_args

from discord.ext import commands

from cogs.runtime.bot import Bot

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


def action(method: Handler) -> Handler:
    """Route to `method(self, interaction, record)` the records that its annotation names.

    A form's handler takes the `Entries` too.
    """
    annotation = list(inspect.signature(method).parameters.values())[2].annotation
    vars(method)["records"] = get_args(annotation) or (annotation,)
    return method


class Cog(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self.bot, self.store = bot, bot.store

    async def cog_load(self) -> None:
        members: dict[str, Any] = dict(vars(type(self)))
        for name, member in members.items():
            for named in getattr(member, "records", ()):
                for record in [named] if named.verb else named.__subclasses__():
                    if record in self.bot.handlers:
                        raise ValueError(f"two methods handle {record.verb}")
                    self.bot.handlers[record] = getattr(self, name)


class GroupCog(Cog, commands.GroupCog):
    """Its commands are the subcommands of one. Declare it with `**group(path)`."""
