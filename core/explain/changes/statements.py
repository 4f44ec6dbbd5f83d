"""Changes of whole statements: one deleted, moved or added."""

import re
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from core.explain.changes.spot import is_in_scope
from core.syntax import nodes
from core.syntax.change import Addition, Change, Edit, Removal, replacing, unindented
from core.syntax.nodes import Dialect, field, text
from core.syntax.outline import LOOPS, Kind, Outline, Statement
from core.syntax.variables import Variable, function_name, is_truth, is_whole_number

__all__: list[str] = []

_PUSHES = re.compile(r"add|offer|push|append|emplace|heappush|put")
_CONTAINER = re.compile(r"(?:std::)?(?:\w*List|\w*Queue|\w*Deque|Stack|\w*Set|\w*Map|deque|map|set|list)<")
_FLIPPED = {"true": "false", "True": "False", "1": "0", "0": "1", "false": "true", "False": "True"}


def statement_changes(outline: Outline) -> Iterator[Change]:
    mover = _Mover(outline)
    kinds = (
        mover.removals,
        mover.jumps,
        mover.resets,
        mover.marks,
        mover.repeats,
        mover.takings,
        mover.undoings,
        mover.moves,
        mover.branches,
        mover.sorts,
    )
    for changes_of in kinds:
        for statement in outline.statements:
            if (statement.function or mover.is_python) and statement.kind is not Kind.OTHER:
                yield from changes_of(statement)


class _Mover:
    """A statement that is added is blamed on the line that it stands beside."""

    def __init__(self, outline: Outline) -> None:
        self.outline, self.is_python = outline, outline.dialect is Dialect.PYTHON
        self.end = "" if self.is_python else ";"

    def adding(
        self, beside: Statement, is_after: bool, code: str, kind: str, line: int = 0
    ) -> Iterator[Change]:
        is_dead = is_after and beside.kind in (Kind.JUMP, Kind.RETURN)
        if not (beside.is_branch or is_dead or beside.kind is Kind.OTHER):
            yield Change((Addition(beside, is_after, code + self.end),), line or beside.line, kind)

    def removals(self, statement: Statement) -> Iterator[Change]:
        gives_a_value = statement.kind is Kind.RETURN and bool(nodes.parts(statement.node))
        if not (
            statement.kind is Kind.DECLARATION
            or statement.is_branch
            or (gives_a_value and not statement.parent)
        ):
            yield Change((Removal(statement),), statement.line, "removal")

    def _ways_out(self, statement: Statement) -> list[str]:
        function = statement.function
        is_main = function is None or function_name(function) == "main"
        returns = text(field(function, "type"))
        ways = ["break", "continue"] if statement.loops else []
        if self.is_python:
            return [
                *ways,
                *["return"] * bool(function),
                *["exit()"] * any(each.is_print for each in statement.siblings),
            ]
        return [*ways, *(["return"] if returns == "void" else ["return 0"] if is_main else [])]

    def jumps(self, statement: Statement) -> Iterator[Change]:
        """Another way out, or one at the end of a branch."""
        ways = self._ways_out(statement)
        if (own := text(statement.node).rstrip("; ")) in ways:
            others = (replacing(statement.node, each + self.end) for each in ways if each != own)
            yield from (Change((each,), statement.line, "jump") for each in others)
        elif statement.parent and statement.parent.kind is Kind.IF and not statement.neighbour(1):
            for way in ways:
                yield from self.adding(statement, True, way, "jump")

    def resets(self, loop: Statement) -> Iterator[Change]:
        """A variable that the loop changes starts each turn afresh."""
        if loop.kind not in LOOPS or not loop.bodies[0]:
            return
        inside = list(loop.inside())
        called = {function for each in inside for function in self.outline.calls(each)}
        reached = [*inside, *(each for each in self.outline.statements if each.function in called)]
        at = loop.bodies[0][0].node.start_byte
        for variable in dict.fromkeys(
            each for statement in reached for each in self.outline.writes(statement)
        ):
            if self.outline.named(variable.name, at) is variable and not nodes.contains(
                loop.node, variable.node
            ):
                for code in self._afresh(variable, at):
                    yield from self.adding(loop.bodies[0][0], False, code, "reset", loop.line)
                    yield from self.adding(loop.bodies[0][-1], True, code, "reset", loop.line)

    def _afresh(self, variable: Variable, at: int) -> Iterator[str]:
        name, dialect = variable.name, self.outline.dialect
        given = (
            field(node, "right")
            for statement in self.outline.statements
            for node in statement.walk()
            if node.type == "assignment_expression"
            and nodes.operator(node) == "="
            and text(field(node, "left")) == name
        )
        first = variable.value or next(given, None)
        is_plain = first is not None and not re.search(r"input|read|next|^[{(]", text(first), re.I)
        if variable.is_fixed:
            return
        if (
            variable.own_rank
            and (is_whole_number(variable.type) or is_truth(variable.type))
            and variable.rank == variable.own_rank
        ):
            has_memset = re.search(r"string\.h|cstring|stdc\+\+|memory\.h", self.outline.source)
            yield f"{'' if has_memset else '__builtin_'}memset({name}, 0, sizeof({name}))"
        elif dialect is Dialect.CPP and (
            (variable.rank == 1 and not variable.own_rank and "vector" in text(variable.declaration))
            or (_CONTAINER.match(variable.type) and not variable.rank)
        ):
            yield f"{name}.clear()"
        elif (
            dialect is Dialect.CPP
            and re.match(r"(?:std::)?(?:queue|stack|priority_queue)<", variable.type)
            and not variable.rank
        ):
            yield f"{name} = {{}}"
        elif first and is_plain and "\n" not in text(first) and is_in_scope(self.outline, first, at):
            yield f"{name} = {text(first)}"
        elif not variable.rank and (is_whole_number(variable.type) or is_truth(variable.type)):
            yield f"{name} = {'false' if is_truth(variable.type) else 0}"

    def marks(self, statement: Statement) -> Iterator[Change]:
        """A cell that is queued, or moved to, is marked as the program marks others."""
        if statement.kind is not Kind.ACTION:
            return
        at = statement.node.start_byte
        for place in dict.fromkeys(self._places(statement)):
            for table, value in self._markings:
                if table.rank == len(place) and self.outline.named(table.name, at) is table:
                    cell = table.name + "".join(f"[{each}]" for each in place)
                    yield from self.adding(statement, False, f"{cell} = {value}", "mark")

    def _places(self, statement: Statement) -> Iterator[tuple[str, ...]]:
        calls = [each for each in statement.walk(nodes.CLOSURES) if each.type in nodes.CALLS]
        if any(_PUSHES.match(text(nodes.callee(each))) for each in calls) or self.outline.calls(statement):
            for node in statement.walk(nodes.CLOSURES):
                if node.type in nodes.LISTS | {"argument_list"}:
                    items = [each for each in nodes.parts(node) if self._is_an_index(each)]
                    yield from (tuple(map(text, items[:count])) for count in (1, 2) if len(items) >= count)

    def _is_an_index(self, node: Node) -> bool:
        is_simple = nodes.is_pure(node) and node.type not in nodes.LISTS | nodes.TEXTS
        return is_simple and (self.is_python or self.outline.type_of(node) == "int")

    @cached_property
    def _markings(self) -> list[tuple[Variable, str]]:
        """Each table, with the constants that its cells are set to."""
        found = [(each, "true") for each in self.outline.variables if each.rank and is_truth(each.type)]
        for statement in self.outline.statements:
            for node in statement.walk() if statement.kind is Kind.ACTION else ():
                left, value = field(node, "left"), text(field(node, "right"))
                table = self.outline.variable(left) if node.type in nodes.ASSIGNMENTS else None
                if (
                    table
                    and left
                    and table.rank == len(nodes.indexed(left)[1]) > 0
                    and re.fullmatch(r"-?\d|[Tt]rue", value)
                ):
                    found.append((table, value))
        return list(dict.fromkeys(found))

    def repeats(self, statement: Statement) -> Iterator[Change]:
        """A cell is set again, once an index has moved on."""
        cell = next(iter(self.outline.targets(statement)), None) if statement.kind is Kind.ACTION else None
        if (
            cell is None
            or cell.type not in nodes.SUBSCRIPTS
            or not nodes.is_pure(nodes.parts(statement.node)[0].children[-1])
        ):
            return
        indexes = {self.outline.variable(each) for each in nodes.indexed(cell)[1]}
        movers = [
            each
            for each in self.outline.statements
            if each.kind is Kind.ACTION
            and each.function == statement.function
            and indexes & {*self.outline.writes(each)}
        ]
        for mover in movers:
            is_the_last = mover.neighbour(1) not in (*movers, statement)
            if (
                is_the_last
                and mover.parent
                and is_in_scope(self.outline, statement.node, mover.node.start_byte)
            ):
                yield from self.adding(mover, True, text(statement.node).rstrip("; "), "mark")

    def takings(self, statement: Statement) -> Iterator[Change]:
        """A cell that a test has looked at is marked, or emptied."""
        if statement.kind is not Kind.IF or not statement.bodies[0]:
            return
        for cell in statement.walk(nodes.CLOSURES):
            table, indexes = self.outline.variable(cell), nodes.indexed(cell)[1]
            if table and len(indexes) == table.rank > 0 and nodes.is_pure(cell) and not table.is_fixed:
                empty = ["false"] * is_truth(table.type) + ["0"] * (
                    is_whole_number(table.type) or self.is_python
                )
                for value in dict.fromkeys(
                    [*empty, *(value for each, value in self._markings if each is table)]
                ):
                    code = f"{text(cell)} = {value}"
                    yield from self.adding(statement.bodies[0][0], False, code, "mark", statement.line)
                    yield from self.adding(statement, True, code, "mark")
                    for body in filter(None, statement.bodies):
                        yield from self.adding(body[-1], True, code, "mark")

    def undoings(self, call: Statement) -> Iterator[Change]:
        """What was done before a call is undone after it."""
        if call.kind is not Kind.ACTION or not self.outline.calls(call):
            return
        for earlier in call.siblings[: call.siblings.index(call)][-4:]:
            code = text(earlier.node).rstrip("; ")
            if (
                (set_to := re.fullmatch(r"([^=]+?) ?= ?(\w+)", code))
                and set_to[2] in _FLIPPED
                and earlier.kind is Kind.ACTION
            ):
                yield from self.adding(call, True, f"{set_to[1]} = {_FLIPPED[set_to[2]]}", "undo")
            elif earlier.kind is Kind.ACTION and re.search(r"\+=|-=|\+\+$|--$", code):
                yield from self.adding(
                    call,
                    True,
                    re.sub(r"([-+])(?=[-+]?[=;]|[-+]?$)", lambda sign: "+-"[sign[1] == "+"], code),
                    "undo",
                )
            elif pushed := re.match(rf"(\w+)\.{'append' if self.is_python else 'push_back'}\(", code):
                yield from self.adding(
                    call, True, f"{pushed[1]}.{'pop' if self.is_python else 'pop_back'}()", "undo"
                )

    def moves(self, statement: Statement) -> Iterator[Change]:
        """Past a neighbour, out of its block, into a neighbour's, or to an end of its own."""
        has_loops = any(each.kind in LOOPS for each in (statement, *statement.inside()))
        if (
            statement.kind in (Kind.DECLARATION, Kind.JUMP)
            or statement.is_branch
            or (has_loops and not self.is_python)
        ):
            return
        before, after, parent, siblings = (
            statement.neighbour(-1),
            statement.neighbour(1),
            statement.parent,
            statement.siblings,
        )
        places = [
            (after, True),
            (siblings[0], False),
            (siblings[-1], True),
            (after and after.neighbour(1), True),
        ]
        if before and before.bodies:
            places += [(before, False), *((body[-1], True) for body in before.bodies if body)]
        if after and after.bodies:
            places += [(body[0], False) for body in after.bodies if body]
        while parent and parent.is_branch:
            parent = parent.parent
        places += [(parent, True), (parent, False)]
        for beside, is_after in dict.fromkeys(places):
            if (
                beside
                and beside is not statement
                and (beside, is_after) not in ((before, True), (after, False))
            ):
                yield from self._moving(statement, beside, is_after)

    def _moving(self, statement: Statement, beside: Statement, is_after: bool) -> Iterator[Change]:
        at = beside.node.end_byte if is_after and beside.kind is Kind.DECLARATION else beside.node.start_byte
        leaves = [each for each in (statement, *statement.inside()) if each.kind is Kind.JUMP]
        can_leave = not leaves or bool(beside.loops)
        if can_leave and is_in_scope(self.outline, statement.node, at):
            code = unindented(self.outline, statement)
            for change in self.adding(beside, is_after, code, "move", statement.line):
                yield Change((Removal(statement), Addition(beside, is_after, code)), change.line, change.kind)

    def branches(self, statement: Statement) -> Iterator[Change]:
        """`elif` for `if`, and back. Only Python needs no build for that."""
        start, before = statement.node.start_byte, statement.neighbour(-1)
        if not self.is_python or statement.kind is not Kind.IF:
            return
        if statement.is_branch:
            yield Change((Edit(start, start + 2, ""),), statement.line, "branch")
        elif before and before.kind is Kind.IF:
            yield Change((Edit(start, start, "el"),), statement.line, "branch")
            yield Change((Edit(start, start + 2, "while"),), statement.line, "branch")

    def sorts(self, statement: Statement) -> Iterator[Change]:
        """A list is sorted before the first statement that only reads it."""
        if statement.parent:
            return
        whole = [statement, *statement.inside()]
        written = {each for inner in whole for each in self.outline.writes(inner)}
        for table in dict.fromkeys(each for inner in whole for each in self.outline.reads(inner)):
            is_outer = table.is_visible(statement.node.start_byte) and table not in written
            if is_outer and (code := self._sorting(table)):
                yield from self.adding(statement, False, code, "sort")

    def _sorting(self, table: Variable) -> str:
        name, is_a_row = table.name, table.rank == 1 and is_whole_number(table.type)
        if self.is_python:
            return f"{name}.sort()" if table.rank else ""
        if self.outline.dialect is Dialect.JAVA:
            return f"java.util.Arrays.sort({name})" if is_a_row else ""
        can_sort = re.search(r"<algorithm>|stdc\+\+", self.outline.source) and "vector" in text(
            table.declaration
        )
        return (
            f"std::sort({name}.begin(), {name}.end())" if is_a_row and can_sort and not table.is_fixed else ""
        )
