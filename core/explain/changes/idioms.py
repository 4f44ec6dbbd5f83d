"""What is often left out around a value: a maximum, a remainder, a copy, `equals`."""

import re
from collections.abc import Iterator, Sequence

from core.explain.changes.spot import Edits, Spot
from core.syntax import nodes
from core.syntax.change import replacing
from core.syntax.nodes import Dialect, operator, parts, text
from core.syntax.variables import is_truth

__all__: list[str] = []


def keepings(spot: Spot) -> Iterator[Edits]:
    """The better of the old value and the new, in place of the new."""
    node, outline = spot.node, spot.outline
    if node.type not in nodes.ASSIGNMENTS or operator(node) not in ("", "=") or len(parts(node)) != 2:
        return
    target, value = parts(node)
    if value.type in nodes.INTEGERS | nodes.LISTS | {"true", "false"}:
        return
    if is_truth(outline.type_of(target)):
        yield replacing(value, f"({text(value)}) || {text(target)}")
    has_them = outline.dialect is not Dialect.C and (
        not outline.dialect.is_native or "namespace std" in outline.source
    )
    is_alike = spot.is_python or outline.type_of(target) == outline.type_of(value)
    for best in ("max", "min") if spot.is_number(target) and is_alike and has_them else ():
        if spot.is_java or not outline.named(best, node.start_byte):
            yield replacing(value, f"{'Math.' * spot.is_java}{best}({text(target)}, {text(value)})")


def remainders(spot: Spot, moduli: Sequence[str]) -> Iterator[Edits]:
    """A direction kept among the four, or a sum below a modulus that the program uses elsewhere."""
    node, sign = spot.node, operator(spot.node)
    if (
        sign not in ("+", "-", "+=", "-=", "%")
        or len(parts(node)) != 2
        or not all(map(spot.is_number, parts(node)))
    ):
        return
    left, right = map(text, parts(node))
    is_a_turn = right in ("1", "2", "3") and re.search(r"dir|^[nc]?d$", left, re.IGNORECASE)
    if sign == "%" and right == "4" and not spot.is_python:
        yield replacing(parts(node)[0], f"({left} + 4)")
    elif is_a_turn and sign != "%" and operator(node.parent) not in nodes.ARITHMETIC:
        turned = f"({left} {sign[0]} {right}{' + 4' * (sign[0] == '-')}) % 4"
        yield replacing(node, f"{left} = {turned}" if "=" in sign else turned)
    elif sign == "+" and operator(node.parent) not in nodes.ARITHMETIC and _may_grow(spot):
        usable = (each for each in moduli if each.isdigit() or spot.outline.named(each, node.start_byte))
        yield from (replacing(node, f"({text(node)}) % {each}") for each in usable)


def _may_grow(spot: Spot) -> bool:
    """An index doesn't, nor a step by a constant."""
    is_an_index = spot.node.parent is not None and spot.node.parent.type in nodes.SUBSCRIPTS
    return not is_an_index and not any(each.type in nodes.INTEGERS for each in parts(spot.node))


def equalities(spot: Spot) -> Iterator[Edits]:
    """Java's `==` asks whether two objects are the same one."""
    node = spot.node
    if spot.is_java and operator(node) in ("==", "!="):
        left, right = parts(node)
        types = {spot.outline.type_of(left), spot.outline.type_of(right)}
        if right.type == "string_literal" or types in ({"String"}, {"Integer"}):
            yield replacing(node, f"{'!' * (operator(node) == '!=')}{text(left)}.equals({text(right)})")


def pythonisms(spot: Spot) -> Iterator[Edits]:
    node, parent = spot.node, spot.node.parent
    if not (spot.is_python and parent):
        return
    if operator(node) == "*" and (rows := parts(node)[0]).type == "list" and "[" in text(rows)[1:]:
        yield replacing(node, f"[{text(rows)[1:-1]} for _ in range({text(nodes.unwrapped(parts(node)[1]))})]")
    table = spot.outline.variable(node) if nodes.is_variable(node) else None
    if table and table.rank and node == nodes.field(parent, "right"):
        copies = {
            "assignment": "[row[:] for row in {}]" if table.rank > 1 else "{}[:]",
            "for_statement": "sorted({})",
        }
        yield from (
            replacing(node, copy.format(table.name)) for kind, copy in copies.items() if kind == parent.type
        )
    if node.type == "subscript" and node == nodes.field(parent, "right") and parent.type == "for_statement":
        yield from (replacing(node, each.format(text(node))) for each in ("sorted({})", "reversed({})"))
    if node.type == "subscript" and text(parent.parent) == f"print({text(node)})":
        yield replacing(node, f"max({text(parts(node)[0])})")
    if node.type == "float" and re.fullmatch(r"\de\d+", text(node)):  # which prints with a point
        yield replacing(node, f"int({text(node)})")
    if node.type == "call":
        yield from _calls(spot)


def _calls(spot: Spot) -> Iterator[Edits]:
    node = spot.node
    name, given = text(nodes.callee(node)), nodes.arguments(node)
    if name in ("input", "readline") and not given and node.parent and node.parent.type != "attribute":
        yield replacing(node, f"{text(node)}.strip()")
    if name == "copy" and (table := spot.outline.variable(given[0] if given else nodes.receiver(node))):
        yield replacing(node, f"[row[:] for row in {table.name}]")
    if name == "range" and len(given) == 1:
        yield replacing(given[0], f"1, {text(given[0])} + 1")
    if name == "print" and len(given) == 1 and given[0].type == "identifier":
        yield from (
            replacing(given[0], each.format(text(given[0]))) for each in ("*{}", "max({})", "int({})")
        )
    if name == "extend" and len(given) == 1:
        yield replacing(given[0], f"reversed({text(given[0])})")
    if name in ("sort", "sorted"):
        for key in (each for each in given if text(each).startswith("key")):
            orders = ("each", "each[::-1]")
            yield from (replacing(key, f"key=lambda each: {each}") for each in orders)
