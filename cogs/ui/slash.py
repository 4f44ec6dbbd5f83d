"""Declares slash commands whose names and descriptions come from the message catalogue.

`command.stones.solve` is "name: description" for the command, `command.stones.solve.count` the
same for an option (or `option.count`, if several commands share it), and `choice.VALUE` names a choice.
"""

import inspect
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

import discord
from discord import app_commands

from cogs.ui.context import Interaction
from cogs.ui.errors import report
from core.text.language import ENGLISH, KOREAN, Refusal, catalogue

Command = app_commands.Command[Any, ..., None]


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        return string.extras.get("korean") if locale is discord.Locale.korean else None


def _words(key: str) -> tuple[app_commands.locale_str, app_commands.locale_str]:
    name, description = (
        app_commands.locale_str(english, korean=korean)
        for english, korean in zip(ENGLISH(key).split(": ", 1), KOREAN(key).split(": ", 1), strict=True)
    )
    return name, description


def group(path: str, **settings: Any) -> app_commands.Group:
    name, description = _words(f"command.{path}")
    return app_commands.Group(name=name, description=description, **settings)


def slash(
    path: str, parent: app_commands.Group | None = None, **choices: Iterable[str | int]
) -> Callable[[Callable[..., Any]], Command]:
    """Make a command of a function; keyword arguments give the choices of the options they name."""

    def declare(handler: Callable[..., Any]) -> Command:
        @wraps(handler)
        async def callback(interaction: Interaction, **options: Any) -> None:
            try:
                await handler(interaction, **options)
            except Refusal as refusal:  # an answer, so it shouldn't reach the tree as a failure
                await report(interaction, refusal)

        for option in list(inspect.signature(callback).parameters)[1:]:
            own = f"command.{path}.{option}"
            name, description = _words(own if own in catalogue() else f"option.{option}")
            app_commands.rename(**{option: name})(callback)
            app_commands.describe(**{option: description})(callback)
        for option, values in choices.items():
            app_commands.choices(**{option: [_choice(option, value) for value in values]})(callback)
        name, description = _words(f"command.{path}")
        declared: Command = (parent or app_commands).command(name=name, description=description)(callback)
        return declared

    return declare


def _choice(option: str, value: str | int) -> app_commands.Choice[Any]:
    keys = (f"choice.{option}.{value}", f"{value}.name", f"title.{value}")  # the last two are problems
    key = next(key for key in keys if key in catalogue())
    return app_commands.Choice(name=app_commands.locale_str(ENGLISH(key), korean=KOREAN(key)), value=value)
