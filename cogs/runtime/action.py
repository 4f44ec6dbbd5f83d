"""A button or a form, as a record that writes and reads its own `custom_id`: `verb:field:field`.

What follows a `~` is no part of the record. Messages stay in channels for good, so never rename a verb
or reorder its fields, and give a new field a default.
"""

import dataclasses
import re
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple, dataclass_transform

from core.text.language import Refusal

ACTIONS: dict[str, type["Action"]] = {}


@dataclass_transform(kw_only_default=True)
class Action:
    """Fields are int, bool or str, and are given by name, so that only the class knows their order."""

    verb: ClassVar[str]
    is_harmless: ClassVar[bool] = False  # it only shows something aside, so a double tap may press it
    layout: ClassVar[tuple["dataclasses.Field[Any]", ...]]

    def __init_subclass__(cls, verb: str = "") -> None:
        dataclasses.dataclass(kw_only=True, frozen=True)(cls)
        cls.verb, cls.layout = verb, dataclasses.fields(cls)  # type: ignore[arg-type]
        if verb and ACTIONS.setdefault(verb, cls) is not cls:
            raise ValueError(f"two actions are called {verb}")

    @property
    def id(self) -> str:
        values = list(vars(self).values())  # in the order of the fields
        while values and values[-1] == self.layout[len(values) - 1].default:
            values.pop()
        return ":".join(
            [self.verb, *["1" if each is True else "0" if each is False else str(each) for each in values]]
        )


class Box(Enum):
    SHORT = auto()
    LONG = auto()
    FILE = auto()


class Field(NamedTuple):
    name: str
    box: Box = Box.SHORT
    required: bool = True
    longest: int = 0  # where that isn't its box's usual length


class Form(Action):
    """Its verb starts with `form.`, and its words are the messages `VERB.title` and `VERB.FIELD`."""

    fields: ClassVar[tuple[Field, ...]]


def read_id(custom_id: str) -> Action:
    verb, *words = custom_id.partition("~")[0].split(":")
    require(verb in ACTIONS)
    kind = ACTIONS[verb]
    require(
        sum(each.default is dataclasses.MISSING for each in kind.layout) <= len(words) <= len(kind.layout)
    )
    return kind(
        **{each.name: _convert(word, each.type) for word, each in zip(words, kind.layout, strict=False)}
    )


def _convert(word: str, kind: Any) -> object:
    if kind is str:
        require(word.isascii())
        return word
    require(re.fullmatch("[0-9]{1,19}", word) is not None and int(word) < 2**63)
    return kind(int(word))


def require(condition: bool) -> None:
    """Refuse a custom_id that this bot can't have written."""
    if not condition:
        raise Refusal("error.unknown_button")
