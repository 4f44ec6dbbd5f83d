"""Statements that are often forgotten: a reset, a mark, an undoing, a sort."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tree_sitter import Node

from core.explain.changes.spot import adding, is_in_scope
from core.syntax import nodes
from core.syntax.change import Change
from core.syntax.nodes import Dialect, field, text
from core.syntax.outline import LOOPS, Kind, Outline, Statement
from core.syntax.variables import Variable, is_truth, is_whole_number

__all__: list[str] = []

_PUSHES = re.compile(r"add|offer|push|append|emplace|heappush|put")
_CONTAINER = re.compile(r"(?:std::)?(?:\w*List|\w*Queue|\w*Deque|Stack|\w*Set|\w*Map|deque|map|set|list)<")
_ADAPTOR = re.compile(r"(?:std::)?(?:queue|stack|priority_queue)<")  # which has no `clear`
_IS_IN = re.compile(r"(?P<item>.+?) (?P<not>not )?in (?P<among>\w+)")
_CONTAINS = re.compile(r"(?P<not>!)?(?P<among>\w+)\.(?:contains|count)\((?P<item>.+)\)")
_FLIPPED = {"true": "false", "True": "False", "1": "0", "0": "1", "false": "true", "False": "True"}


def resets(outline: Outline, loop: Statement) -> Iterator[Change]:
    """A variable that the loop changes starts each turn afresh."""
    if loop.kind not in LOOPS or not (body := loop.bodies[0]):
        return
    inside, at = list(loop.inside()), body[0].node.start_byte
    called = {function for each in inside for function in outline.calls(each)}
    reached = [*inside, *(each for each in outline.statements if each.function in called)]
    for variable in dict.fromkeys(each for statement in reached for each in outline.writes(statement)):
        is_outer = outline.named(variable.name, at) is variable and not nodes.contains(
            loop.node, variable.node
        )
        if is_outer and not variable.is_fixed and (code := _afresh(outline, variable, at)):
            yield from adding(outline, body[0], False, code, "reset", loop.line)
            yield from adding(outline, body[-1], True, code, "reset", loop.line)


def _afresh(outline: Outline, variable: Variable, at: int) -> str:
    name, is_plain = variable.name, is_whole_number(variable.type) or is_truth(variable.type)
    if is_plain and variable.rank == variable.own_rank > 0:
        has_memset = re.search(r"string\.h|cstring|stdc\+\+|memory\.h", outline.source)
        return f"{'' if has_memset else '__builtin_'}memset({name}, 0, sizeof({name}))"
    if outline.dialect is Dialect.CPP:
        is_a_vector = variable.rank == 1 and not variable.own_rank and "vector" in text(variable.declaration)
        if is_a_vector or (_CONTAINER.match(variable.type) and not variable.rank):
            return f"{name}.clear()"
        if _ADAPTOR.match(variable.type) and not variable.rank:
            return f"{name} = {{}}"
    first = variable.value or next(_values_given(outline, name), None)
    if (
        first
        and not re.search(r"input|read|next|^[{(]|\n", text(first), re.I)
        and is_in_scope(outline, first, at)
    ):
        return f"{name} = {text(first)}"
    return f"{name} = {'false' if is_truth(variable.type) else 0}" if is_plain and not variable.rank else ""


def _values_given(outline: Outline, name: str) -> Iterator[Node | None]:
    for node in (each for statement in outline.statements for each in statement.walk()):
        if node.type == "assignment_expression" and (text(field(node, "left")), nodes.operator(node)) == (
            name,
            "=",
        ):
            yield field(node, "right")


def marks(outline: Outline, statement: Statement) -> Iterator[Change]:
    """A cell that is queued, or moved to, is marked as the program marks others."""
    at = statement.node.start_byte
    for place in dict.fromkeys(_places(outline, statement)) if statement.kind is Kind.ACTION else ():
        for table, value in _markings(outline):
            if table.rank == len(place) and outline.named(table.name, at) is table:
                cell = table.name + "".join(f"[{each}]" for each in place)
                yield from adding(outline, statement, False, f"{cell} = {value}", "mark")


def _places(outline: Outline, statement: Statement) -> Iterator[tuple[str, ...]]:
    calls = [each for each in statement.walk(nodes.CLOSURES) if each.type in nodes.CALLS]
    if any(_PUSHES.match(text(nodes.callee(each))) for each in calls) or outline.calls(statement):
        for node in statement.walk(nodes.CLOSURES):
            if node.type in nodes.LISTS | {"argument_list"}:
                items = [each for each in nodes.parts(node) if _is_an_index(outline, each)]
                yield from (tuple(map(text, items[:count])) for count in (1, 2) if len(items) >= count)


def _is_an_index(outline: Outline, node: Node) -> bool:
    is_simple = nodes.is_pure(node) and node.type not in nodes.LISTS | nodes.TEXTS
    return is_simple and (outline.dialect is Dialect.PYTHON or outline.type_of(node) == "int")


@lru_cache(1)
def _markings(outline: Outline) -> list[tuple[Variable, str]]:
    """Each table, with the constants that its cells are set to."""
    found = [(each, "true") for each in outline.variables if each.rank and is_truth(each.type)]
    actions = (each for each in outline.statements if each.kind is Kind.ACTION)
    for node in (
        each for statement in actions for each in statement.walk() if each.type in nodes.ASSIGNMENTS
    ):
        left, value = field(node, "left"), text(field(node, "right"))
        table = outline.variable(left)
        is_a_cell = left and table and table.rank == len(nodes.indexed(left)[1]) > 0
        if table and is_a_cell and re.fullmatch(r"-?\d|[Tt]rue", value):
            found.append((table, value))
    return list(dict.fromkeys(found))


def repeats(outline: Outline, statement: Statement) -> Iterator[Change]:
    """A cell is set again, once an index has moved on."""
    cell = next(iter(outline.targets(statement)), None) if statement.kind is Kind.ACTION else None
    if cell is None or cell.type not in nodes.SUBSCRIPTS:
        return
    if not nodes.is_pure(nodes.parts(statement.node)[0].children[-1]):
        return
    indexes = {outline.variable(each) for each in nodes.indexed(cell)[1]}
    actions = (each for each in outline.statements if each.kind is Kind.ACTION)
    movers = [
        each for each in actions if each.function == statement.function and indexes & {*outline.writes(each)}
    ]
    for mover in movers:
        is_the_last = mover.neighbour(1) not in (*movers, statement)
        if is_the_last and mover.parent and is_in_scope(outline, statement.node, mover.node.start_byte):
            yield from adding(outline, mover, True, text(statement.node).rstrip("; "), "mark")


def takings(outline: Outline, statement: Statement) -> Iterator[Change]:
    """A cell that a test has looked at is marked, or emptied."""
    if statement.kind is not Kind.IF or not statement.bodies[0]:
        return
    for cell in statement.walk(nodes.CLOSURES):
        table, indexes = outline.variable(cell), nodes.indexed(cell)[1]
        if table and len(indexes) == table.rank > 0 and nodes.is_pure(cell) and not table.is_fixed:
            is_a_number = is_whole_number(table.type) or outline.dialect is Dialect.PYTHON
            marked = [value for each, value in _markings(outline) if each is table]
            for value in dict.fromkeys(["false"] * is_truth(table.type) + ["0"] * is_a_number + marked):
                code = f"{text(cell)} = {value}"
                yield from adding(outline, statement.bodies[0][0], False, code, "mark", statement.line)
                for last in (statement, *(body[-1] for body in statement.bodies if body)):
                    yield from adding(outline, last, True, code, "mark")


def memberships(outline: Outline, statement: Statement) -> Iterator[Change]:
    """An item that a test has found in a collection is taken out, and one that it hasn't is put in."""
    if statement.kind is not Kind.IF or not (statement.test and statement.bodies[0]):
        return
    is_python = outline.dialect is Dialect.PYTHON
    take, put = ("erase", "insert") if outline.dialect.is_native else ("remove", "add")
    for operand in nodes.operands(statement.test):
        if found := (_IS_IN if is_python else _CONTAINS).fullmatch(text(operand)):
            taking, putting = (f"{found['among']}.{each}({found['item']})" for each in (take, put))
            first = putting if found["not"] else taking
            yield from adding(outline, statement.bodies[0][0], False, first, "mark", statement.line)
            if found["not"] and not statement.bodies[1:]:
                last = f"else:\n{_one_level(outline)}{taking}" if is_python else taking
                yield from adding(outline, statement, True, last, "mark")
            elif found["not"] and statement.bodies[1]:
                yield from adding(outline, statement.bodies[1][0], False, taking, "mark", statement.line)


def _one_level(outline: Outline) -> str:
    return min(re.findall(r"(?m)^[ \t]+(?=[^\s#])", outline.source), key=len, default="    ")


def undoings(outline: Outline, call: Statement) -> Iterator[Change]:
    """What was done before a call is undone after it."""
    if call.kind is not Kind.ACTION or not outline.calls(call):
        return
    for earlier in call.siblings[: call.siblings.index(call)][-4:]:
        if earlier.kind is Kind.ACTION and (
            code := _undoing(text(earlier.node).rstrip("; "), outline.dialect)
        ):
            yield from adding(outline, call, True, code, "undo")


def _undoing(code: str, dialect: Dialect) -> str:
    if (set_to := re.fullmatch(r"([^=]+?) ?= ?(\w+)", code)) and set_to[2] in _FLIPPED:
        return f"{set_to[1]} = {_FLIPPED[set_to[2]]}"
    if re.search(r"\+=|-=|\+\+$|--$", code):
        return re.sub(r"([-+])(?=[-+]?[=;]|[-+]?$)", lambda sign: "+-"[sign[1] == "+"], code)
    push, pop = ("append", "pop") if dialect is Dialect.PYTHON else ("push_back", "pop_back")
    pushed = re.match(rf"(\w+)\.{push}\(", code)
    return f"{pushed[1]}.{pop}()" if pushed else ""


def sorts(outline: Outline, statement: Statement) -> Iterator[Change]:
    """A list is sorted before the first statement that only reads it."""
    if statement.parent:
        return
    whole = [statement, *statement.inside()]
    written = {each for inner in whole for each in outline.writes(inner)}
    for table in dict.fromkeys(each for inner in whole for each in outline.reads(inner)):
        is_outer = table.is_visible(statement.node.start_byte) and table not in written
        if is_outer and (code := _sorting(outline, table)):
            yield from adding(outline, statement, False, code, "sort")


def _sorting(outline: Outline, table: Variable) -> str:
    name, is_a_row = table.name, table.rank == 1 and is_whole_number(table.type)
    if outline.dialect is Dialect.PYTHON:
        return f"{name}.sort()" if table.rank else ""
    if outline.dialect is Dialect.JAVA:
        return f"java.util.Arrays.sort({name})" if is_a_row else ""
    can_sort = re.search(r"<algorithm>|stdc\+\+", outline.source) and "vector" in text(table.declaration)
    return f"std::sort({name}.begin(), {name}.end())" if is_a_row and can_sort and not table.is_fixed else ""
