"""Looks up messages, which stand in English and Korean in the TOML files under core/."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from core.text.particles import particle

LANGUAGES = ("en", "ko")
PHRASE = "phrase"  # the key of a message that brings its own words


class Message:
    """Something to say, before the language is known."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.values!r})"

    def __call__(self, say: "Speaker") -> str:
        return say(self)


def phrase(en: str, ko: str, /, **values: object) -> Message:
    """A message that is written where it is used, as a problem's file does."""
    return Message(PHRASE, en=en, ko=ko, **values)


class Refusal(Exception):
    """The user asked for something that can't be done; the message says why."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.message = Message(key, **values)


class Grammar(Formatter):
    """Adds plurals, `{n:apple|apples}`, and Korean particles and ordinals, `{n:을/를}` and `{n:번째}`."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "번째":
            return {1: "첫 번째", 2: "두 번째", 3: "세 번째", 4: "네 번째"}.get(value, f"{value}번째")
        # Plurals and particles stand in sentences, where long numbers are grouped.
        shown = f"{value:,}" if isinstance(value, int) and value >= 10_000 else value
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return f"{shown} {one if value == 1 else many}"
        if "/" in format_spec:
            forms = format_spec.lstrip("*")  # `**{n:**을/를}` leaves the particle out of the bold
            return f"{shown}{format_spec.removesuffix(forms)}{particle(str(value), *forms.split('/'))}"
        return format(value, format_spec)


@cache
def _has_grammar(template: str) -> bool:
    return any(
        mark in (spec or "") for _, _, spec, _ in Formatter().parse(template) for mark in ("|", "/", "번째")
    )


@dataclass(frozen=True)
class Speaker:
    """Says messages in one language: `say("snake.over", second=13)`."""

    language: str

    def __call__(self, message: str | Message, /, **values: object) -> str:
        if isinstance(message, Message):
            values, message = message.values, message.key
        template = str(values[self.language]) if message == PHRASE else catalogue()[message][self.language]
        for name, value in values.items():
            if isinstance(value, Message):
                values = {**values, name: self(value)}
        return (
            Grammar().vformat(template, (), values) if _has_grammar(template) else template.format_map(values)
        )


ENGLISH, KOREAN = Speaker("en"), Speaker("ko")


def speaker(locale: str) -> Speaker:
    """Korean for `ko`, `ko_KR` and Windows' `Korean_Korea`; English for the rest."""
    return KOREAN if locale.lower().startswith("ko") else ENGLISH


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """Every message by its dotted key, read on first use."""
    return read_messages(Path(__file__).parent.parent)


def read_messages(folder: Path) -> dict[str, dict[str, str]]:
    import tomllib

    def flatten(key: str, table: dict[str, Any]) -> Iterator[tuple[str, dict[str, str]]]:
        if texts := {name: text for name, text in table.items() if isinstance(text, str)}:
            yield key, texts
        for name, inner in table.items():
            if isinstance(inner, dict):
                yield from flatten(f"{key}.{name}" if key else name, inner)

    messages = {}
    for file in sorted(folder.rglob("*.toml")):
        for key, texts in flatten("", tomllib.loads(file.read_text("utf-8"))):
            if key in messages:
                raise ValueError(f"the message {key} is defined a second time in {file}")
            messages[key] = texts
    return messages
