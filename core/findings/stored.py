"""Records as JSON, for the database and for the pipe from a job. Each carries its class's name in `@`."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from core.added.basis import Basis, SetAside
from core.explain.clues import Clues, SuspectLine
from core.explain.remedy import Hunk, Remedy
from core.findings.finding import Finding
from core.sandbox.run import Verdict
from core.text.language import Message

__all__: list[str] = []


def to_json(record: object) -> str:
    def plain(each: Any) -> object:
        if is_dataclass(each):  # without what it has cached
            return {
                "@": type(each).__name__,
                **{name.name: getattr(each, name.name) for name in fields(each)},
            }
        return {"@": "Message", **vars(each)} if isinstance(each, Message) else str(each)

    return json.dumps(record, default=plain)


def from_json(text: str | bytes, *more: type) -> Any:
    records = (Finding, Basis, SetAside, Clues, SuspectLine, Remedy, Hunk, *more)
    classes = {each.__name__: each for each in records}

    def record(stored: dict[str, Any]) -> object:
        name = stored.pop("@", None)
        if name == "Message":  # a cell is a tuple
            values = {
                key: tuple(value) if isinstance(value, list) else value
                for key, value in stored["values"].items()
            }
            return Message(stored["key"], **values)
        return classes[name](**stored) if name else stored

    return json.loads(text, object_hook=record)


def load_finding(text: str) -> Finding:
    found = from_json(text)
    return found if isinstance(found, Finding) else from_format_2(found)


def from_format_2(old: Mapping[str, Any]) -> Finding:
    """It held sentences in both languages, and no right output."""

    def said(texts: Mapping[str, str]) -> Message:
        return Message("clue.stored", **texts)

    clues = old["clues"]
    return Finding(
        old["problem"],
        old["kind"] or Verdict.RIGHT,
        old["cases"],
        input=old["input"],
        output=old["output"],
        difference=old["pointer"] and said(old["pointer"]),
        also=old["also"],
        seconds=round(old["waited"], 1),
        megabytes=old["megabytes"],
        largest_seconds=old["largest_seconds"],
        clues=Clues(
            clues["error"],
            clues["error_line"],
            remarks=[*map(said, clues["remarks"])],
            pattern=[*map(said, clues["pattern"])],
            step=clues["step"],
            parting=clues["parting"] and said(clues["parting"]),
            frames=[*map(said, clues["frames"])],
            lines=[SuspectLine(int(number), said(why)) for number, why in clues["reasons"].items()],
            change=clues["change"],
            behaves_like=() if old["together"] else old["behaves_like"],  # a pair's advice was unsound
        ),
    )
