"""Changes that take a print away, or all of it but one value."""

import re
from collections.abc import Iterator
from itertools import islice

from tree_sitter import Node

from core.syntax import nodes
from core.syntax.change import Change, Edit, Removal, replacing
from core.syntax.outline import Kind, Outline

__all__: list[str] = []

MOST_VALUES = 3  # of one print, that are each tried alone
_NEWLINES = ("endl", "std::endl", r'"\n"', r"'\n'")


def mutings(outline: Outline) -> Iterator[Change]:
    """A print goes, or a prompt, or a part of what is gathered for one print."""
    printing = {each.function for each in outline.statements if each.is_print and each.function}
    for statement in outline.statements:
        calls = [each for each in statement.walk() if each.type in nodes.CALLS]
        owners = filter(None, (outline.variable(nodes.receiver(each)) for each in calls))
        gathers = statement.kind is Kind.ACTION and any(each.type.startswith("StringBu") for each in owners)
        own = (each for each in calls if not nodes.receiver(each))
        loud = [each for each in own if outline.function_named(nodes.text(nodes.callee(each))) in printing]
        if statement.is_print and loud:  # what that function prints isn't this line's
            yield Change(
                (replacing(nodes.parts(statement.node)[0], nodes.text(loud[0])),), statement.line, "mute"
            )
        elif statement.is_print or gathers:
            yield Change((Removal(statement),), statement.line, "mute")
        for call in calls:
            if nodes.text(nodes.field(call, "function")) == "input" and nodes.arguments(call):
                yield Change((replacing(call, "input()"),), statement.line, "mute")


def trimmings(outline: Outline) -> Iterator[Change]:
    """For an answer that shares its print with a label or other values."""
    for statement in (each for each in outline.statements if each.is_print):
        edits = islice(_one_value(nodes.parts(statement.node)[0]), MOST_VALUES)
        yield from (Change((each,), statement.line, "trim") for each in edits)


def _one_value(printing: Node) -> Iterator[Edit]:
    given = [each for each in nodes.arguments(printing) if each.type != "keyword_argument"]
    if nodes.operator(printing) == "<<":
        stream, *items = _chain(printing, "<<")
        yield from (replacing(printing, f"{nodes.text(stream)} << {each}") for each in _alone(items, "<<"))
    elif given:
        is_formatted = nodes.text(nodes.callee(printing)) == "printf"
        kept = (
            _formatted(*given)
            if is_formatted
            else _alone([each for one in given for each in _chain(one, "+")], "+")
        )
        yield from (Edit(given[0].start_byte, given[-1].end_byte, each) for each in kept)


def _chain(node: Node, sign: str) -> list[Node]:
    """Its pieces, from the left. A sum is only taken apart where it joins texts."""
    if node.type == "string" and (
        fields := [each for each in nodes.parts(node) if each.type == "interpolation"]
    ):
        return [node, *(nodes.parts(each)[0] for each in fields)]
    if nodes.operator(node) != sign:
        return [node]
    left, right = nodes.parts(node)
    pieces = [*_chain(left, sign), right]
    return pieces if sign == "<<" or any(each.type in nodes.TEXTS for each in pieces) else [node]


def _alone(items: list[Node], sign: str) -> Iterator[str]:
    """Each that is no plain text, with the line break that ended them."""
    ending = [code for each in items[-1:] if (code := nodes.text(each)) in _NEWLINES]
    items = items[: len(items) - len(ending)]
    values = [each for each in items if each.type not in nodes.TEXTS] if len(items) > 1 else []
    yield from (f" {sign} ".join([nodes.text(each), *ending]) for each in values)


def _formatted(form: Node, *values: Node) -> Iterator[str]:
    for slot, value in zip(re.findall(r"%[\d.]*l*[a-z]", nodes.text(form)), values, strict=False):
        if nodes.text(form) not in (f'"{slot}"', rf'"{slot}\n"'):
            yield rf'"{slot}\n", {nodes.text(value)}'
