"""Routes clicks and forms by `custom_id`, so that they outlive restarts and hold no memory.

A custom_id is `action:argument:argument`. Messages stay in channels for good: never rename an
action or reorder its arguments, and give a new argument a default.
"""

import inspect
import re
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from core.text.language import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

ACTIONS: dict[str, tuple[Callable[..., Awaitable[None]], list[inspect.Parameter]]] = {}


def action(name: str) -> Callable[[Handler], Handler]:
    """Register `handler(interaction, *arguments)`. Arguments are int, bool or str, as annotated."""

    def register(handler: Handler) -> Handler:
        parameters = list(inspect.signature(handler).parameters.values())[1:]
        ACTIONS[name] = handler, [each for each in parameters if each.kind != each.KEYWORD_ONLY]
        return handler

    return register


def resolve(custom_id: str) -> tuple[Callable[..., Awaitable[None]], list[Any]]:
    name, *words = custom_id.rstrip("~").split(":")
    require(name in ACTIONS)
    handler, parameters = ACTIONS[name]
    require(sum(each.default is each.empty for each in parameters) <= len(words) <= len(parameters))
    return handler, [_convert(word, each.annotation) for word, each in zip(words, parameters, strict=False)]


def _convert(word: str, kind: type) -> object:
    if kind is str:
        require(word.isascii())
        return word
    require(re.fullmatch("[0-9]{1,19}", word) is not None and int(word) < 2**63)
    return kind(int(word))


def require(condition: bool) -> None:
    """Refuse a custom_id that this bot can't have written."""
    if not condition:
        raise Refusal("error.unknown_button")
