"""The variables that a source declares, with as much of their types as can be read off it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from core.syntax import nodes
from core.syntax.nodes import Dialect, field, parts, text

__all__: list[str] = []

_DECLARATIONS = {
    *("local_variable_declaration", "field_declaration", "formal_parameter", "enhanced_for_statement"),
    *("declaration", "parameter_declaration", "for_range_loop"),
}
_SCOPES = (
    nodes.BLOCKS
    | nodes.FUNCTIONS
    | nodes.CLOSURES
    | {
        *(
            "for_statement",
            "enhanced_for_statement",
            "for_range_loop",
            "switch_block",
            "field_declaration_list",
        ),
        *("if_statement", "while_statement", "translation_unit", "program", "function_declarator"),
    }
)
_WHOLE_NUMBER = re.compile(r"(?:(?:unsigned|signed|short|int|long|ll|size_t|u?int\d+_t|byte)\b ?)+")
_VECTOR = re.compile(r"(?:std::)?(?:vector|deque)<(.+)>")


@dataclass(frozen=True, eq=False)
class Variable:
    name: str
    node: Node  # its name, where it is declared or first set
    scope: Node
    function: str  # "" for a global or a field
    type: str = ""  # of one cell; Python's have none
    rank: int = 0  # how many indexes reach a cell
    value: Node | None = None  # its first
    sizes: tuple[Node, ...] = ()  # of a C array, where the declaration gives them
    own_rank: int = 0  # how many of the indexes are those of a C array whose size is known here
    is_fixed: bool = False  # const or final
    declaration: Node | None = None

    @property
    def key(self) -> str:
        """Its name in a recording."""
        return f"{self.function}:{self.name}" if self.function else self.name

    @property
    def line(self) -> int:
        return nodes.line_of(self.node)

    @property
    def shape(self) -> tuple[str, int, int]:
        return self.type, self.rank, self.own_rank

    @property
    def is_a_member(self) -> bool:
        return self.scope.type in ("class_body", "field_declaration_list")

    def is_visible(self, at: int) -> bool:
        is_anywhere = self.is_a_member or not self.type
        start = self.scope.start_byte if is_anywhere else (self.value or self.node).end_byte
        return start <= at < self.scope.end_byte


def is_whole_number(type_: str) -> bool:
    return bool(_WHOLE_NUMBER.fullmatch(type_))


def is_truth(type_: str) -> bool:
    return type_ in ("bool", "boolean")


def function_name(function: Node) -> str:
    declarator = function
    while inner := field(declarator, "declarator"):
        declarator = inner
    return text(field(declarator, "name") or declarator)


def _function_of(node: Node) -> Node | None:
    return next((each for each in nodes.ancestors(node) if each.type in nodes.FUNCTIONS), None)


def declared(root: Node, dialect: Dialect) -> list[Variable]:
    if dialect is Dialect.PYTHON:
        return list(_assigned(root))
    return [each for node in nodes.walk(root) if node.type in _DECLARATIONS for each in _of_declaration(node)]


def _of_declaration(declaration: Node) -> Iterator[Variable]:
    scopes = (each for each in (declaration, *nodes.ancestors(declaration)) if each.type in _SCOPES)
    scope, function = next(scopes, declaration), _function_of(declaration)
    is_parameter = "parameter" in declaration.type
    if scope.type == "function_declarator":  # of a definition, or else of a prototype
        scope = function if function and not nodes.contains(field(function, "body"), scope) else scope
    spelling = re.sub(r"\s+(?!\w)|(?<!\w)\s+", "", text(field(declaration, "type")))
    is_fixed = any(
        re.search(r"\b(const|constexpr|final)\b", text(each))
        for each in parts(declaration)[:2]
        if each.type in ("modifiers", "type_qualifier")
    )
    for declarator in declaration.children_by_field_name("declarator") or [declaration]:
        type_, rank = spelling.replace("[]", ""), spelling.count("[]")
        rank += text(field(declarator, "dimensions")).count("[")
        value = field(declarator, "value") if declarator != declaration else None
        name, sizes, own_rank = field(declarator, "name") or declarator, list[Node](), 0
        while name.type.endswith("_declarator") and name.type != "structured_binding_declarator":
            if name.type == "function_declarator" and not (function or _VECTOR.fullmatch(type_)):
                break
            rank += name.type in ("array_declarator", "pointer_declarator")
            own_rank += name.type == "array_declarator" and not is_parameter
            sizes[:0] = filter(None, [field(name, "size")])
            name = field(name, "declarator") or parts(name)[0]
        while vector := _VECTOR.fullmatch(type_):
            type_, rank = vector[1], rank + 1
        for each in parts(name) if name.type == "structured_binding_declarator" else [name]:
            if each.type in ("identifier", "field_identifier"):
                owner = function_name(function) if function else ""
                yield Variable(
                    text(each),
                    each,
                    scope,
                    owner,
                    type_ or "auto",
                    rank,
                    value,
                    tuple(sizes),
                    own_rank,
                    is_fixed,
                    declaration,
                )


def _assigned(root: Node) -> Iterator[Variable]:
    """Python's. A table's rank is the most indexes that its name is ever given."""
    ranks = Counter[str]()
    for node in nodes.walk(root):
        table, indexes = nodes.indexed(node)
        is_measured = node.type == "call" and nodes.receiver(node)
        if indexes or is_measured:
            spelling = text(nodes.receiver(node) if is_measured else table)
            ranks[spelling] = max(ranks[spelling], len(indexes), 1)
    seen: set[tuple[int, str]] = set()
    for node in nodes.walk(root):
        function = node if node.type == "function_definition" else _function_of(node)
        if node.type in ("global_statement", "nonlocal_statement") and function:
            seen |= {(function.id, text(each)) for each in parts(node)}
        scope = (node.parent if node.type == "for_in_clause" else function) or root
        for name, value in _targets(node):
            if (scope.id, text(name)) not in seen:
                seen.add((scope.id, text(name)))
                owner, rank = function_name(function) if function else "", ranks[text(name)]
                rank = rank or int(value is not None and value.type in ("list", "list_comprehension"))
                yield Variable(text(name), name, scope, owner, rank=rank, value=value, declaration=node)


def _targets(node: Node) -> Iterator[tuple[Node, Node | None]]:
    if node.type == "function_definition":
        names = (
            each if each.type == "identifier" else next(iter(parts(each)), each)
            for each in parts(field(node, "parameters"))
        )
        yield from ((each, None) for each in names if each.type == "identifier")
    elif node.type in ("assignment", "for_statement", "for_in_clause") and (left := field(node, "left")):
        right = field(node, "right") if node.type == "assignment" else None
        named = nodes.walk(left, nodes.SUBSCRIPTS | nodes.MEMBERS)
        values = {left.id: right}
        if right and right.type == "expression_list":
            values = {name.id: value for name, value in zip(parts(left), parts(right), strict=False)}
        yield from ((each, values.get(each.id)) for each in named if each.type == "identifier")
