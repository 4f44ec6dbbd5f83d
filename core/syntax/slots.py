"""Where a compiled program can choose between its own code and a change, so that one build tries them all."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tree_sitter import Node

from core.syntax import nodes
from core.syntax.change import Addition, Change, Edit, Removal, edited
from core.syntax.nodes import Dialect
from core.syntax.outline import Kind, Outline, Statement

__all__: list[str] = []

# Characters of changes. A Java method may have 64 KB of code, and the rest keeps the build to a few seconds.
IN_A_FUNCTION, IN_ALL, OVERHEAD = 42_000, 70_000, 12
SIMPLE = (Kind.ACTION, Kind.JUMP, Kind.RETURN)


class Place(NamedTuple):
    node: Node
    side: str  # "before" or "after" a statement, or "instead" of a statement or an expression


@dataclass
class Slots:
    """A slot's choice 0 is the program's own code."""

    numbers: dict[Place, int] = field(default_factory=dict)
    options: dict[Place, list[tuple[str, int]]] = field(default_factory=dict)  # each with its change's index
    choices: dict[Change, list[tuple[int, int]]] = field(default_factory=dict)  # a slot, and its choice


def slots_for(outline: Outline, changes: Iterable[Change]) -> Slots:
    """As many as there is room for, in their order. A change to a constant or a type has no slot."""
    slots, used = Slots(), Counter[Node | None]()
    homes = {node: each for each in outline.statements for node in _swappable(outline, each)}
    for change in changes:
        options = _options(outline, homes, change)
        if not options:
            continue
        cost = Counter[Node | None]()
        for _, function, code in options:
            cost[function] += len(code) + OVERHEAD
        if used.total() + cost.total() > IN_ALL or any(
            used[each] + cost[each] > IN_A_FUNCTION for each in cost
        ):
            continue
        used += cost
        index, chosen = len(slots.choices), []
        for place, _, code in options:
            slots.options.setdefault(place, []).append((code, index))
            chosen.append((slots.numbers.setdefault(place, len(slots.numbers)), len(slots.options[place])))
        slots.choices[change] = chosen
    return slots


def is_woven(outline: Outline, statement: Statement) -> bool:
    """A Java constructor is left alone, since it must be plain to see that it sets each final field."""
    function = statement.function
    return function is not None and function.type != "constructor_declaration"


def _options(
    outline: Outline, homes: dict[Node, Statement], change: Change
) -> list[tuple[Place, Node | None, str]]:
    found: list[tuple[Place, Statement, str]] = []
    edits: dict[Node, list[Edit]] = {}
    for part in change.parts:
        match part:
            case Removal(statement):
                found.append((Place(statement.node, "instead"), statement, ""))
            case Addition(statement, is_after, code):
                found.append((Place(statement.node, "after" if is_after else "before"), statement, code))
            case Edit(start, end):
                inner = outline.root.descendant_for_byte_range(start, end) or outline.root
                home = next((each for each in (inner, *nodes.ancestors(inner)) if each in homes), None)
                if home is None:
                    return []
                edits.setdefault(home, []).append(part)
    if not all(is_woven(outline, statement) for _, statement, _ in found):
        return []
    for node, own in edits.items():
        found.append(
            (Place(node, "instead"), homes[node], edited(outline.data, own, node.start_byte, node.end_byte))
        )
    return [
        (place, statement.function, nodes.one_line(code, outline.dialect) if "\n" in code else code)
        for place, statement, code in found
    ]


def _swappable(outline: Outline, statement: Statement) -> Iterator[Node]:
    if statement.function and not is_woven(outline, statement):
        return
    if statement.kind in SIMPLE:
        yield statement.node
        return
    for part in statement.head:
        if statement.test and nodes.contains(part, statement.test):
            yield statement.test
        elif part.type in ("assignment_expression", "update_expression", "comma_expression"):
            yield part
        elif "declaration" in part.type and _is_set_in_the_run(outline, statement, part):
            for declarator in part.children_by_field_name("declarator"):
                given = nodes.field(declarator, "value", "parameters")
                yield from _items(given) if given else ()


def _is_set_in_the_run(outline: Outline, statement: Statement, declaration: Node) -> bool:
    words = {word for each in nodes.parts(declaration)[:2] for word in nodes.text(each).split()[:4]}
    if outline.dialect is Dialect.C and (not statement.function or "static" in words):
        return False
    is_a_table = any(each.type in nodes.LISTS for each in nodes.walk(declaration))
    return "constexpr" not in words and (is_a_table or words.isdisjoint(("const", "final")))


def _items(value: Node) -> Iterator[Node]:
    """A list in braces is no expression, but each of its items is."""
    if value.type in nodes.LISTS | {"argument_list", "parameter_list"}:
        for each in nodes.parts(value):
            yield from _items(each)
    elif value.type not in ("string_literal", "lambda_expression"):
        yield value
