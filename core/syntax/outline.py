"""A source as nested statements, each with the variables that it reads and writes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from dataclasses import field as default
from enum import Enum, auto
from functools import cache, cached_property

from tree_sitter import Node

from core.syntax import nodes
from core.syntax.nodes import Dialect, field, parts, text
from core.syntax.variables import Variable, declared, function_name

__all__: list[str] = []


class Kind(Enum):
    ACTION = auto()  # an assignment or a call
    DECLARATION = auto()
    JUMP = auto()  # break or continue
    RETURN = auto()
    IF = auto()
    WHILE = auto()
    FOR = auto()
    EACH = auto()  # a `for` over a collection
    OTHER = auto()


LOOPS = (Kind.WHILE, Kind.FOR, Kind.EACH)
_KINDS = {
    "expression_statement": Kind.ACTION,
    **dict.fromkeys(("local_variable_declaration", "field_declaration", "declaration"), Kind.DECLARATION),
    **dict.fromkeys(("break_statement", "continue_statement"), Kind.JUMP),
    "return_statement": Kind.RETURN,
    **dict.fromkeys(("if_statement", "elif_clause"), Kind.IF),
    **dict.fromkeys(("while_statement", "do_statement"), Kind.WHILE),
    "for_statement": Kind.FOR,
    **dict.fromkeys(("enhanced_for_statement", "for_range_loop"), Kind.EACH),
}
_CASES = {"switch_block_statement_group", "switch_rule", "case_statement"}
_LOOKING = re.compile(  # methods that change nothing
    r"(?:get|peek|contains|is|has|to|index|char|sub|starts|ends|c?r?(?:begin|end))\w*"
    r"|size|length|empty|front|back|top|equals|count|find|at|split|strip|rstrip|keys|values|items|join|copy"
    r"|upper|lower|lstrip|trim|format|compare\w*|c_str|(?:int|long)Value|stream|clone|keySet|entrySet"
)
_FILLING = {  # which of their arguments these functions change
    **dict.fromkeys(("scanf", "swap", "getline", "tie"), slice(None)),
    **dict.fromkeys(("memset", "memcpy", "fill", "fill_n", "sort", "reverse", "rotate"), slice(1)),
    **dict.fromkeys(("heappush", "heappop", "heapify", "next_permutation"), slice(1)),
    "arraycopy": slice(2, 3),
}
_READS = re.compile(r"\b(?:cin\s*>>|(?:scanf|input|read[lL]ine|next(?:Int|Long|Token|Line)?)\s*\()")
_PRINTS = re.compile(
    r"(?:(?:System\s*\.\s*)?out\s*\.\s*print\w*|p?print|printf|puts|putchar|sys\.stdout\.write"
    r"|\w+\s*\.\s*(?:write|newLine|println|print|printf))\s*\(|(?:std::)?cout\s*<<"
)


@dataclass(eq=False)
class Statement:
    node: Node
    kind: Kind
    function: Node | None
    parent: "Statement | None"
    siblings: list["Statement"]  # itself among them
    head: Sequence[Node] = ()  # all of it but its bodies
    bodies: list[list["Statement"]] = default(default_factory=list)

    @property
    def line(self) -> int:
        return nodes.line_of(self.test or self.node)

    @property
    def last_line(self) -> int:
        return self.node.end_point.row + 1

    @property
    def test(self) -> Node | None:
        condition = field(self.node, "condition") if self.kind in (Kind.IF, *LOOPS) else None
        return condition and nodes.unwrapped(condition)

    @property
    def is_print(self) -> bool:
        return self.kind is Kind.ACTION and bool(_PRINTS.match(text(self.node)))

    @property
    def reads_input(self) -> bool:
        return any(_READS.search(text(each)) for each in self.head)

    @property
    def is_branch(self) -> bool:
        """Whether it is the `if` of an `else if`, before which nothing can stand."""
        parent = self.node.parent
        is_else = bool(parent) and self.node == field(parent, "alternative")
        return self.kind is Kind.IF and (
            is_else
            or self.node.type == "elif_clause"
            or (parent is not None and parent.type == "else_clause")
        )

    @property
    def around(self) -> list["Statement"]:
        """The innermost first."""
        return [self.parent, *self.parent.around] if self.parent else []

    @property
    def loops(self) -> list["Statement"]:
        return [each for each in self.around if each.kind in LOOPS]

    def inside(self) -> Iterator["Statement"]:
        for body in self.bodies:
            for each in body:
                yield each
                yield from each.inside()

    def neighbour(self, step: int) -> "Statement | None":
        place = self.siblings.index(self) + step
        return self.siblings[place] if 0 <= place < len(self.siblings) else None

    def walk(self, past: frozenset[str] | set[str] = frozenset()) -> Iterator[Node]:
        return (node for part in self.head for node in nodes.walk(part, past))


class Outline:
    """A function that the grammar can't read, as where a macro stands for a loop, has no statements."""

    def __init__(self, source: str, dialect: Dialect) -> None:
        self.source, self.data, self.dialect = source, source.encode(), dialect
        self.root = nodes.parse(self.data, dialect)
        self.variables = declared(self.root, dialect)
        self.statements: list[Statement] = []
        self.functions: list[Node] = []
        self.targets = cache(self._targets)
        self._block(parts(self.root), None, None)

    def _block(
        self, members: Sequence[Node], function: Node | None, parent: Statement | None
    ) -> list[Statement]:
        block: list[Statement] = []
        for node in members:
            if node.type in nodes.FUNCTIONS:
                if not node.has_error and "constexpr" not in map(text, node.children):
                    self.functions.append(node)
                    self._block(parts(field(node, "body")), node, None)
            elif node.type in nodes.CLASSES:
                self._block(parts(field(node, "body")), None, None)
            elif node.type in ("decorated_definition", "template_declaration"):
                self._block(parts(node)[-1:], None, None)
            elif not node.has_error and (function or self.dialect is Dialect.PYTHON or _KINDS.get(node.type)):
                block.append(self._statement(node, function, parent, block))
        return block

    def _statement(
        self, node: Node, function: Node | None, parent: Statement | None, block: list[Statement]
    ) -> Statement:
        kind = _KINDS.get(node.type, Kind.OTHER)
        kind = Kind.EACH if kind is Kind.FOR and self.dialect is Dialect.PYTHON else kind
        statement = Statement(node, kind, function, parent, block)
        self.statements.append(statement)
        bodies = list(_bodies(node, kind))
        if kind is not Kind.OTHER:
            inner = [field(node, "body", "consequence"), *node.children_by_field_name("alternative")]
            statement.head = [each for each in parts(node) if each not in inner] if bodies else [node]
        elif node.type.startswith("switch") and (chosen_by := field(node, "condition")):
            statement.head = [chosen_by]
        statement.bodies = [self._block(each, function, statement) for each in bodies]
        return statement

    @cached_property
    def by_line(self) -> dict[int, list[Statement]]:
        found: dict[int, list[Statement]] = {}
        for each in self.statements:
            found.setdefault(each.line, []).append(each)
        return found

    def only_test(self, line: int) -> Statement | None:
        """A run reports by line, so nothing can be said of a test that shares its line with another."""
        tests = [each for each in self.by_line.get(line, ()) if each.kind in (Kind.IF, *LOOPS)]
        return tests[0] if len(tests) == 1 else None

    def starts_its_line(self, statement: Statement) -> bool:
        """Whether it has run if its line has."""
        own = {statement, *statement.inside(), *statement.siblings[statement.siblings.index(statement) :]}
        is_stepped = statement.kind is not Kind.OTHER and statement.node.type != "do_statement"
        return is_stepped and own.issuperset(self.by_line[statement.line])

    @cached_property
    def _by_name(self) -> dict[str, list[Variable]]:
        found: dict[str, list[Variable]] = {}
        for each in sorted(self.variables, key=lambda each: each.scope.end_byte - each.scope.start_byte):
            found.setdefault(each.name, []).append(each)
        return found

    def named(self, name: str, at: int) -> Variable | None:
        known = self._by_name.get(name, ())
        return next((each for each in known if each.is_visible(at) or each.node.start_byte == at), None)

    def variable(self, node: Node | None) -> Variable | None:
        """The one that an expression such as `a[i].x` is a part of."""
        name = node and nodes.root_name(node)
        return self.named(text(name), name.start_byte) if name else None

    def visible(self, at: int) -> list[Variable]:
        return [each for name in self._by_name if (each := self.named(name, at)) and each.is_visible(at)]

    def type_of(self, node: Node) -> str:
        """Of a number or a cell; "" where it isn't plain to see."""
        node = nodes.unwrapped(node)
        table, indexes = nodes.indexed(node)
        if node.type in nodes.INTEGERS:
            return "int" if text(node).isdigit() else "long" if text(node)[-1] in "lL" else "double"
        if node.type in nodes.OPERATIONS and nodes.operator(node) in nodes.ARITHMETIC:
            types = {self.type_of(each) for each in parts(node)}
            return (
                "" if {"", "String", "string"} & types else min(types, key=lambda each: (each == "int", each))
            )
        if node.type in nodes.CALLS:
            name, given = text(nodes.callee(node)), {*map(self.type_of, nodes.arguments(node))}
            is_a_choice = name in ("min", "max", "abs") and len(given) == 1
            own = None if nodes.receiver(node) else self.function_named(name)
            return given.pop() if is_a_choice else text(field(own, "type"))
        variable = self.variable(table) if table.type == "identifier" else None
        return variable.type if variable and variable.rank == len(indexes) else ""

    def function_named(self, name: str) -> Node | None:
        return next((each for each in self.functions if function_name(each) == name), None)

    def calls(self, statement: Statement) -> list[Node]:
        """The program's own functions that it calls."""
        names = (text(nodes.callee(each)) for each in statement.walk() if each.type in nodes.CALLS)
        return [function for name in names if (function := self.function_named(name))]

    def _targets(self, statement: Statement) -> list[Node]:
        """The expressions that it gives a value to, or changes."""
        found = [each.node for each in self.variables if _is_set_by(each, statement)]
        for node in statement.walk(nodes.CLOSURES):
            name = text(nodes.callee(node)) if node.type in nodes.CALLS else ""
            if node.type in nodes.ASSIGNMENTS | {"update_expression"} and parts(node):
                found += _unpacked(parts(node)[0])
            elif nodes.operator(node) == ">>" and re.match(r"(?:std::)?cin\b", text(node)):
                found += parts(node)[1:]
            elif name in _FILLING and not self.variable(nodes.receiver(node)):
                found += nodes.arguments(node)[_FILLING[name]]
            elif name and not _LOOKING.fullmatch(name):
                found += filter(None, [nodes.receiver(node)])
        if statement.kind is Kind.EACH and (left := field(statement.node, "left")):
            found += _unpacked(left)
        return found

    def writes(self, statement: Statement) -> list[Variable]:
        return list(dict.fromkeys(filter(None, map(self.variable, self.targets(statement)))))

    def reads(self, statement: Statement) -> list[Variable]:
        """Not what it only gives a value to."""
        written = {
            name.id
            for target in self.targets(statement)
            if (name := nodes.root_name(target)) and not _is_updated(target)
        }
        names = (each for each in statement.walk() if nodes.is_variable(each) and each.id not in written)
        return list(dict.fromkeys(filter(None, map(self.variable, names))))


def _is_set_by(variable: Variable, statement: Statement) -> bool:
    """Python's variables are set by assignments."""
    is_own = variable.declaration == statement.node or variable.declaration in statement.head
    return bool(variable.type) and is_own


def _is_updated(target: Node) -> bool:
    parent = target.parent
    if parent is None or parent.type in nodes.MEMBERS | nodes.CALLS | {"update_expression"}:
        return True
    return parent.type in nodes.ASSIGNMENTS and nodes.operator(parent) not in ("", "=")


def _unpacked(target: Node) -> list[Node]:
    is_several = target.type in ("pattern_list", "tuple_pattern", "list_pattern")
    return [each for part in parts(target) for each in _unpacked(part)] if is_several else [target]


def _bodies(node: Node, kind: Kind) -> Iterator[list[Node]]:
    """The statements of each block that it holds."""
    if kind in (Kind.IF, *LOOPS):
        for body in filter(
            None, [field(node, "body", "consequence"), *node.children_by_field_name("alternative")]
        ):
            body = parts(body)[-1] if body.type == "else_clause" else body
            yield parts(body) if body.type in nodes.BLOCKS else [body]
    elif node.type in _CASES:
        labels = [field(node, "value"), *(each for each in parts(node) if each.type == "switch_label")]
        yield [each for each in parts(node) if each not in labels]
    elif node.type in nodes.BLOCKS | {"switch_block"}:
        yield parts(node)
    elif node.type == "labeled_statement":
        yield parts(node)[1:]
    elif kind is Kind.OTHER:
        for each in parts(node):
            if each.type in nodes.BLOCKS | {"switch_block"} or each.type.endswith("_clause"):
                yield from _bodies(each, kind)
