"""A node at which a change may be made, and what every kind of change asks about one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from core.syntax import nodes
from core.syntax.change import Addition, Change, Edit
from core.syntax.nodes import Dialect, text
from core.syntax.outline import Kind, Outline, Statement
from core.syntax.variables import is_whole_number

__all__: list[str] = []

Edits = Edit | tuple[Edit, ...]


@dataclass(frozen=True)
class Spot:
    """What is proposed for it should compile, since one that doesn't costs another build."""

    outline: Outline
    statement: Statement
    node: Node

    @property
    def is_python(self) -> bool:
        return self.outline.dialect is Dialect.PYTHON

    @property
    def is_java(self) -> bool:
        return self.outline.dialect is Dialect.JAVA

    @property
    def negation(self) -> str:
        return "not " if self.is_python else "!"

    @property
    def is_target(self) -> bool:
        """Whether the statement gives it a value, or takes its address."""
        parent = self.node.parent
        is_address = parent is not None and parent.type == "pointer_expression"
        return is_address or self.node in self.outline.targets(self.statement)

    def is_number(self, node: Node) -> bool:
        """Python's may be anything but a table, since a change that is wrong there only crashes."""
        if not self.is_python:
            is_a_length = re.fullmatch(r"[\w.]+\.(?:size\(\)|length(?:\(\))?)", text(node))
            return bool(is_a_length) or is_whole_number(self.outline.type_of(node))
        table, indexes = nodes.indexed(node)
        variable = self.outline.variable(table) if table.type == "identifier" else None
        if variable:
            return variable.rank == len(indexes)
        return node.type in nodes.CALLS | nodes.MEMBERS | nodes.INTEGERS


def is_in_scope(outline: Outline, node: Node, at: int) -> bool:
    """Whether each of its variables is the same one there."""
    used = (outline.variable(each) for each in nodes.walk(node) if nodes.is_variable(each))
    outer = [each for each in used if each and not (each.type and nodes.contains(node, each.node))]
    return all(outline.named(each.name, at) is each and each.is_visible(at) for each in outer)


def terminated(outline: Outline, code: str) -> str:
    return code if outline.dialect is Dialect.PYTHON else f"{code};"


def has_room(beside: Statement, is_after: bool) -> bool:
    """Whether a statement can stand there, and would be reached."""
    is_dead = is_after and beside.kind in (Kind.JUMP, Kind.RETURN)
    return not (beside.is_branch or is_dead or beside.kind is Kind.OTHER)


def adding(
    outline: Outline, beside: Statement, is_after: bool, code: str, kind: str, line: int = 0
) -> Iterator[Change]:
    """Unless a line is given, it is blamed on the one that it stands beside."""
    if has_room(beside, is_after):
        yield Change((Addition(beside, is_after, terminated(outline, code)),), line or beside.line, kind)
