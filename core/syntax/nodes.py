"""tree-sitter's trees, with one name for what its grammars call by several."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser

__all__: list[str] = []


class Dialect(StrEnum):
    PYTHON = "python"
    JAVA = "java"
    CPP = "cpp"
    C = "c"

    @property
    def is_native(self) -> bool:
        return self in (Dialect.C, Dialect.CPP)


FUNCTIONS = {"function_definition", "method_declaration", "constructor_declaration"}
CLASSES = {"class_definition", "class_declaration", "struct_specifier", "class_specifier"}
CLOSURES = {"lambda", "lambda_expression", "class_body"}  # in an expression, the last is an anonymous class
BLOCKS = {"block", "compound_statement", "constructor_body"}
SUBSCRIPTS = {"subscript", "array_access", "subscript_expression"}
CALLS = {"call", "method_invocation", "call_expression"}
MEMBERS = {"attribute", "field_access", "field_expression"}
ASSIGNMENTS = {"assignment", "augmented_assignment", "assignment_expression", "named_expression"}
OPERATIONS = {"binary_expression", "binary_operator", "boolean_operator", "comparison_operator"}
INTEGERS = {"integer", "decimal_integer_literal", "number_literal"}
TEXTS = {"string", "string_literal", "character_literal", "char_literal"}
LISTS = {"array_initializer", "initializer_list", "list", "tuple"}
COMMENTS = {"comment", "line_comment", "block_comment"}
ARITHMETIC, COMPARISONS = ("+", "-", "*", "/", "//", "%"), ("<", "<=", ">", ">=", "==", "!=")
LOGIC = {"&&": "||", "||": "&&", "and": "or", "or": "and"}


@cache
def _language(dialect: Dialect) -> Language:
    return Language(import_module(f"tree_sitter_{Dialect.CPP if dialect.is_native else dialect}").language())


def parse(data: bytes, dialect: Dialect) -> Node:
    return Parser(_language(dialect)).parse(data).root_node


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def line_of(node: Node) -> int:
    return node.start_point.row + 1


def field(node: Node | None, *names: str) -> Node | None:
    """The first of these that it has."""
    return next(filter(None, (node.child_by_field_name(name) for name in names)), None) if node else None


def parts(node: Node | None) -> list[Node]:
    return [each for each in node.named_children if each.type not in COMMENTS] if node else []


def walk(node: Node, past: frozenset[str] | set[str] = frozenset()) -> Iterator[Node]:
    """Itself and all below it, in the source's order, but for nodes of the types in `past`."""
    waiting = [node]
    while waiting:
        if (each := waiting.pop()).type not in past:
            yield each
            waiting += reversed(each.children)


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def contains(outer: Node | None, inner: Node) -> bool:
    return outer is not None and outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte


def unwrapped(node: Node) -> Node:
    while node.type in ("parenthesized_expression", "condition_clause") and len(parts(node)) == 1:
        node = parts(node)[0]
    return node


def operator(node: Node | None) -> str:
    return text(field(node, "operator", "operators"))


def operands(node: Node) -> list[Node]:
    """Of a chain of `and` and `or`; any other test is its own only operand."""
    node = unwrapped(node)
    return [each for part in parts(node) for each in operands(part)] if operator(node) in LOGIC else [node]


def subscripted(node: Node) -> tuple[Node, Node]:
    """What is indexed, and the index."""
    table, index = parts(node)[0], parts(node)[-1]
    return table, (parts(index) or [index])[0] if index.type == "subscript_argument_list" else index


def indexed(node: Node) -> tuple[Node, list[Node]]:
    """`a` and `[i, j]`, of `a[i][j]`."""
    indexes: list[Node] = []
    while node.type in SUBSCRIPTS:
        node, index = subscripted(node)
        indexes.insert(0, index)
    return node, indexes


def root_name(node: Node) -> Node | None:
    """`a`, of `a[i].x`, `&a[i]` or `a.get(i)`."""
    while node.type != "identifier":
        is_part = node.type in SUBSCRIPTS | MEMBERS or node.type.startswith(("pointer_", "parenthesized_"))
        inner = receiver(node) if node.type in CALLS else parts(node)[0] if is_part and parts(node) else None
        if inner is None:
            return None
        node = inner
    return node


def receiver(call: Node) -> Node | None:
    function = field(call, "function")
    return parts(function)[0] if function and function.type in MEMBERS else field(call, "object")


def callee(call: Node) -> Node:
    """The name alone: `add`, of `queue.add(x)`."""
    function = field(call, "name", "function") or call
    return parts(function)[-1] if function.type in MEMBERS | {"qualified_identifier"} else function


def arguments(call: Node) -> list[Node]:
    return parts(field(call, "arguments"))


def is_variable(node: Node) -> bool:
    """Not the name of a function or a member."""
    parent = node.parent
    if node.type != "identifier" or parent is None:
        return False
    is_member = parent.type in MEMBERS and parts(parent)[0] != node
    is_keyword = parent.type == "keyword_argument" and parts(parent)[0] == node
    return not (is_member or is_keyword or (parent.type in CALLS and callee(parent) == node))


def is_pure(node: Node) -> bool:
    """Whether it can be worked out twice."""
    return not any(each.type in CALLS | ASSIGNMENTS | {"update_expression"} for each in walk(node))


def one_line(code: str, dialect: Dialect) -> str:
    """Java, C or C++, with no comment and no line break."""
    data = code.encode()
    for comment in reversed([each for each in walk(parse(data, dialect)) if each.type in COMMENTS]):
        data = data[: comment.start_byte] + data[comment.end_byte :]
    return data.decode().replace("\n", " ")
