"""A larger array, a wider type or a deeper recursion, once a run has shown the need. Each is built alone."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from core.syntax import nodes
from core.syntax.change import Addition, Change, Edit, replacing
from core.syntax.nodes import Dialect, field, parts, text
from core.syntax.outline import Kind, Outline
from core.syntax.variables import Variable

__all__: list[str] = []

ROOM = 5  # cells beyond the index that was seen
DEPTH = "10**6"


def sizes_of(outline: Outline, table: Variable, depth: int) -> list[Node]:
    """The expressions that give that dimension its length, wherever the table is made."""
    if table.sizes:
        return list(table.sizes[depth : depth + 1])
    made = [
        field(node, "right")
        for statement in outline.statements
        for node in statement.walk()
        if node.type in nodes.ASSIGNMENTS
        and (left := parts(node)[0]).type == "identifier"
        and outline.variable(left) is table
    ]
    values = dict.fromkeys(filter(None, [table.value, field(table.node.parent, "parameters"), *made]))
    return [lengths[depth] for value in values if len(lengths := _lengths(value)) > depth]


def _lengths(value: Node) -> list[Node]:
    """From the outermost dimension in."""
    given = parts(value)
    if value.type == "array_creation_expression":
        return [parts(each)[0] for each in given if each.type == "dimensions_expr"]
    if value.type in ("argument_list", "parameter_list") and given:  # of a vector
        return [
            given[0],
            *(each for inner in given[1:] for each in _lengths(field(inner, "arguments") or inner)),
        ]
    if nodes.operator(value) == "*" and given[0].type == "list":
        return [given[1], *(each for inner in parts(given[0]) for each in _lengths(inner))]
    if value.type == "list_comprehension" and (turns := field(given[-1], "right")) and nodes.arguments(turns):
        return [nodes.arguments(turns)[-1], *_lengths(given[0])]
    return []


def defined_at(outline: Outline, size: Node) -> Node:
    """The value of a named constant, or else the size itself."""
    for node in nodes.walk(outline.root):
        if node.type == "preproc_def" and text(field(node, "name")) == text(size):
            return field(node, "value") or size
    constant = outline.variable(size) if size.type == "identifier" else None
    return constant.value if constant and constant.is_fixed and constant.value else size


def larger(outline: Outline, table: Variable, depth: int, index: int, length: int) -> Iterator[Change]:
    for size in (defined_at(outline, each) for each in sizes_of(outline, table, depth)):
        old = text(size).partition("//")[0].strip()
        number = Edit(size.start_byte, size.start_byte + len(old.encode()), "")
        if old.isdigit():
            news = [str(max(index, length) + ROOM), str(10 * max(index, length) + ROOM)]
        else:
            news = [_plus(size, old, each) for each in dict.fromkeys((index - length + 1, ROOM))]
        yield from (Change((number._replace(text=each),), nodes.line_of(size), "size") for each in news)


def _plus(size: Node, old: str, more: int) -> str:
    if added := re.fullmatch(r"(.*\+\s*)(\d+)(\)?)", old):
        return f"{added[1]}{int(added[2]) + more}{added[3]}"
    return f"({old} + {more})" if size.parent and nodes.operator(size.parent) else f"{old} + {more}"


def wider(outline: Outline, line: int) -> Iterator[Change]:
    """`long` for the `int`s that the line sums or sets, and for all that those flow into."""
    own = [each for statement in outline.by_line.get(line, ()) for each in outline.writes(statement)]
    read = [each for statement in outline.by_line.get(line, ()) for each in outline.reads(statement)]
    counts = _used_as_counts(outline)
    for seeds in dict.fromkeys((tuple(own), (*own, *read))):
        widened = {
            each for each in _flowing_from(outline, set(seeds) - counts) - counts if each.type == "int"
        }
        edits = [edit for each in widened for edit in _widening(outline, each)]
        if edits:
            first = min(widened, key=lambda each: (each not in own, each.line))
            yield Change(tuple(sorted(set(edits))), first.line, "type")


def deeper(outline: Outline) -> Iterator[Change]:
    """Only Python has a limit to raise. It is set after `import sys`, or else before all the code."""
    if outline.dialect is not Dialect.PYTHON:
        return
    calls = (each for each in nodes.walk(outline.root) if each.type in nodes.CALLS)
    limits = [nodes.arguments(each) for each in calls if text(nodes.callee(each)) == "setrecursionlimit"]
    importing = [each for each in outline.statements if text(each.node) == "import sys" and not each.around]
    setting = f"sys.setrecursionlimit({DEPTH})"
    if limits and limits[-1]:
        yield Change((replacing(limits[-1][0], DEPTH),), nodes.line_of(limits[-1][0]), "depth")
    elif importing:
        yield Change((Addition(importing[0], True, setting),), importing[0].line, "depth")
    else:
        first = parts(outline.root)[0]
        edit = Edit(first.start_byte, first.start_byte, f"import sys\n{setting}\n")
        yield Change((edit,), nodes.line_of(first), "depth")


def _used_as_counts(outline: Outline) -> set[Variable]:
    """Java takes no `long` for an index or a size."""
    places = [
        nodes.subscripted(each)[1] for each in nodes.walk(outline.root) if each.type in nodes.SUBSCRIPTS
    ]
    places += [each for each in nodes.walk(outline.root) if each.type == "dimensions_expr"]
    names = (each for place in places for each in nodes.walk(place) if nodes.is_variable(each))
    return {variable for each in names if (variable := outline.variable(each))}


def _flowing_from(outline: Outline, seeds: set[Variable]) -> set[Variable]:
    grown = set(seeds)
    for statement in outline.statements:
        if statement.kind in (Kind.ACTION, Kind.DECLARATION) and seeds.intersection(outline.reads(statement)):
            grown.update(outline.writes(statement))
    return seeds if grown == seeds else _flowing_from(outline, grown)


def _widening(outline: Outline, variable: Variable) -> Iterator[Edit]:
    """With the rest of its declaration, and what makes, reads or prints those."""
    long = "long" if outline.dialect is Dialect.JAVA else "long long"
    declared = field(variable.declaration, "type")
    if declared is None:
        return
    yield replacing(declared, re.sub(r"\bint\b", long, text(declared)))
    names = {each.name for each in outline.variables if each.declaration == variable.declaration}
    for statement in outline.statements:
        for node in statement.walk():
            if node.type == "array_creation_expression" and variable in outline.writes(statement):
                yield replacing(parts(node)[0], long)
            elif node.type in nodes.CALLS and text(nodes.callee(node)) in ("printf", "scanf"):
                yield from _formats(outline, node, names)


def _formats(outline: Outline, call: Node, names: set[str]) -> Iterator[Edit]:
    form, *given = nodes.arguments(call) or [call]
    for slot, value in zip(re.finditer(rb"%[^%a-z]*l*[a-z]", form.text or b""), given, strict=False):
        is_widened = any(
            text(each) in names
            for each in nodes.walk(value)
            if each == nodes.root_name(value) or value.type in nodes.OPERATIONS
        )
        if slot[0] == b"%d" and is_widened and outline.dialect.is_native:
            yield Edit(form.start_byte + slot.start(), form.start_byte + slot.end(), "%lld")
