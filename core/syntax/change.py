"""A change to a source, as edits of its text and statements that go or come."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tree_sitter import Node

from core.syntax import nodes
from core.syntax.nodes import Dialect
from core.syntax.outline import Outline, Statement

__all__: list[str] = []


class Edit(NamedTuple):
    start: int  # in bytes
    end: int
    text: str


class Removal(NamedTuple):
    statement: Statement


class Addition(NamedTuple):
    beside: Statement
    is_after: bool
    text: str  # its later lines are indented from its first


@dataclass(frozen=True)
class Change:
    parts: tuple[Edit | Removal | Addition, ...]
    line: int  # that a member is shown for it
    kind: str


def replacing(node: Node, text: str) -> Edit:
    return Edit(node.start_byte, node.end_byte, text)


def edited(data: bytes, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> str:
    """That stretch of the data. An edit that overlaps an earlier one is left out."""
    pieces = []
    for edit in sorted(edits, key=lambda edit: edit[:2]):
        if edit.start >= start:
            pieces += [data[start : edit.start], edit.text.encode()]
            start = edit.end
    return b"".join([*pieces, data[start:end]]).decode()


def applied(outline: Outline, changes: Iterable[Change], keeps_lines: bool = False) -> str:
    """With `keeps_lines`, which is for Python, what is removed leaves its lines behind."""
    parts = [part for change in changes for part in change.parts]
    gone = {part.statement for part in parts if isinstance(part, Removal)}
    edits: list[Edit] = []
    for part in parts:
        match part:
            case Edit():
                edits.append(_on_as_many_lines(outline, part) if keeps_lines else part)
            case Removal(statement):
                is_last = gone.issuperset(statement.siblings) and statement is statement.siblings[-1]
                edits.append(_removal(outline, statement, keeps_lines, is_last))
            case Addition():
                edits += _addition(outline, part)
    return edited(outline.data, edits)


def _on_as_many_lines(outline: Outline, edit: Edit) -> Edit:
    lost = outline.data.count(b"\n", edit.start, edit.end) - edit.text.count("\n")
    return edit._replace(text=edit.text + "\\\n" * lost)


def unindented(outline: Outline, statement: Statement) -> str:
    """Its text, as an `Addition` takes it."""
    before, _ = _margins(outline, statement.node)
    return nodes.text(statement.node).replace(f"\n{_indent(before)}", "\n")


def _margins(outline: Outline, node: Node) -> tuple[str, str]:
    """What else stands on its first line, and on its last."""
    before = outline.data[: node.start_byte].rpartition(b"\n")[2]
    return before.decode(), outline.data[node.end_byte :].partition(b"\n")[0].decode()


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _has_own_lines(before: str, after: str) -> bool:
    return not before.strip() and bool(re.fullmatch(r"\s*(?:(?://|#).*)?", after))


def _is_bare(outline: Outline, statement: Statement) -> bool:
    """Whether it is a body with no braces."""
    parent = statement.node.parent
    is_listed = parent is None or parent.type in nodes.BLOCKS | {
        "switch_block_statement_group",
        "case_statement",
    }
    return outline.dialect is not Dialect.PYTHON and not is_listed


def _removal(outline: Outline, statement: Statement, keeps_lines: bool, is_last: bool) -> Edit:
    node, is_python = statement.node, outline.dialect is Dialect.PYTHON
    before, after = _margins(outline, node)
    needs_a_stand_in = _is_bare(outline, statement) or (
        is_python and (is_last or not _has_own_lines(before, after))
    )
    if keeps_lines or needs_a_stand_in:
        breaks = "\n" * nodes.text(node).count("\n") * keeps_lines
        return replacing(node, ("pass" if is_python else "{}") + breaks)
    if _has_own_lines(before, after):
        return Edit(node.start_byte - len(before.encode()), node.end_byte + len(after.encode()) + 1, "")
    return replacing(node, "")


def _addition(outline: Outline, addition: Addition) -> Iterator[Edit]:
    node, is_python = addition.beside.node, outline.dialect is Dialect.PYTHON
    before, after = _margins(outline, node)
    is_bare, indent = _is_bare(outline, addition.beside), _indent(before)
    text = addition.text.replace("\n", f"\n{indent}")
    if is_bare or not _has_own_lines(before, after):
        gap, (opening, closing) = "; " if is_python else " ", ("{ ", " }") if is_bare else ("", "")
        yield Edit(node.start_byte, node.start_byte, opening + ("" if addition.is_after else text + gap))
        yield Edit(node.end_byte, node.end_byte, (gap + text if addition.is_after else "") + closing)
    elif addition.is_after:
        end = node.end_byte + len(after.encode())
        is_the_end = end == len(outline.data)
        yield (
            Edit(end, end, f"\n{indent}{text}") if is_the_end else Edit(end + 1, end + 1, f"{indent}{text}\n")
        )
    else:
        start = node.start_byte - len(before.encode())
        yield Edit(start, start, f"{indent}{text}\n")
