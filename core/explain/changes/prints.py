"""Changes that take a print away, or all of it but one value."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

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
        if statement.is_print and len(loud) == 1 and _is_always_called(loud[0], statement.node):
            bare = replacing(nodes.parts(statement.node)[0], nodes.text(loud[0]))
            yield Change((bare,), statement.line, "mute")  # what that function prints isn't this line's
        elif statement.is_print or gathers:
            yield Change((Removal(statement),), statement.line, "mute")
        for call in calls:
            if nodes.text(nodes.field(call, "function")) == "input" and nodes.arguments(call):
                yield Change((replacing(call, "input()"),), statement.line, "mute")


def _is_always_called(call: Node, statement: Node) -> bool:
    around = takewhile(lambda each: each != statement, nodes.ancestors(call))
    return all(
        each.type in nodes.CALLS | {"argument_list"} or nodes.operator(each) in ("<<", "+") for each in around
    )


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
        name, pieces = (
            nodes.text(nodes.callee(printing)),
            [each for one in given for each in _chain(one, "+")],
        )
        kept = _formatted(*given) if name == "printf" else _alone(pieces, "+")
        if name == "write" and printing.type == "method_invocation":  # which takes a number for a letter
            kept = (each if each.endswith('"') else rf'{each} + "\n"' for each in kept)
        yield from (Edit(given[0].start_byte, given[-1].end_byte, each) for each in kept)


def _chain(node: Node, sign: str) -> list[Node]:
    """Its pieces, from the left. A sum is only taken apart where it joins texts."""
    first, *others = nodes.parts(node) or [node]
    if node.type == "string":
        return [node, *(nodes.parts(each)[0] for each in others if each.type == "interpolation")]
    if first.type == "string" and nodes.operator(node) == "%":
        return [first, *(nodes.parts(others[-1]) if others[-1].type == "tuple" else others[-1:])]
    if nodes.operator(node) != sign or len(others) != 1:
        return [node]
    pieces = [*_chain(first, sign), *others]
    return pieces if sign == "<<" or any(each.type in nodes.TEXTS for each in pieces) else [node]


def _alone(items: list[Node], sign: str) -> Iterator[str]:
    """Each that is no plain text, with the line break that ended them."""
    ending = [code for each in items[-1:] if (code := nodes.text(each)) in _NEWLINES]
    items = items[: len(items) - len(ending)]
    values = [each for each in items if each.type not in nodes.TEXTS] if len(items) > 1 else []
    yield from (f" {sign} ".join([nodes.text(each), *ending]) for each in values)


def _formatted(form: Node, *values: Node) -> Iterator[str]:
    slots = re.findall(r"%[-\d.]*l*[cdfsu]", nodes.text(form))
    for slot, value in zip(slots, values, strict=True) if len(slots) == len(values) else ():
        if nodes.text(form) not in (f'"{slot}"', rf'"{slot}\n"'):
            yield rf'"{slot}\n", {nodes.text(value)}'
