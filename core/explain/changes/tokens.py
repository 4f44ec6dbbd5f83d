"""Changes of one token, and of two that trade places."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from core.explain.changes.spot import Edits, Spot
from core.syntax import nodes
from core.syntax.change import replacing
from core.syntax.nodes import Dialect, field, operator, parts, text

__all__: list[str] = []

_OPERATORS = {
    **{"+": "-,*", "-": "+", "*": "+", "/": "%", "//": "%", "%": "/", "**": "*", "++": "--", "--": "++"},
    **{"<": "<=,>,>=", "<=": "<,>=,==", ">": ">=,<,<=", ">=": ">,<=,==", "==": "!=,>=,<=", "!=": "==,>,<"},
    **{"=": "+=", "+=": "-=,=", "-=": "+=", "*=": "+=", "in": "not in", "not in": "in"},
    **nodes.LOGIC,
}
_IN_PYTHON = {"/": "//", "%": "//"}
_FOR_ANY_TYPE = {"==": "!=", "!=": "==", **nodes.LOGIC}
_PAIRS = {
    Dialect.PYTHON: "min/max any/all pop/popleft append/appendleft True/False bisect_left/bisect_right",
    Dialect.JAVA: "min/max true/false MAX_VALUE/MIN_VALUE pollFirst/pollLast peekFirst/peekLast"
    " addFirst/addLast offerFirst/offerLast removeFirst/removeLast getFirst/getLast",
    Dialect.CPP: "min/max true/false front/back lower_bound/upper_bound",
    Dialect.C: "true/false",
}
_OF_A_DEQUE = " push_back/push_front pop_back/pop_front"
HUGE = 10**9


def operators(spot: Spot) -> Iterator[Edits]:
    node, sides = spot.node, parts(spot.node)
    unnamed = (each for each in node.children if each.type in ("++", "--", "="))
    sign = field(node, "operator", "operators") or next(unnamed, None)
    is_step = node.type == "update_expression"
    if sign is None or not (is_step or node.type in nodes.OPERATIONS | nodes.ASSIGNMENTS):
        return
    if spot.is_python and text(sign) != "=":
        others = _IN_PYTHON.get(text(sign)) or _OPERATORS.get(text(sign), "")
    elif all(map(spot.is_number, sides[: 1 if text(sign) == "=" and spot.is_python else 2])):
        others = _OPERATORS.get(text(sign), "")
    elif text(sign) in ("<", "<=", ">", ">="):
        others = _OPERATORS[text(sign)]
    else:
        others = _FOR_ANY_TYPE.get(text(sign), "")
    yield from (replacing(sign, each) for each in others.split(",") if each)


def numbers(spot: Spot) -> Iterator[Edits]:
    node, parent = spot.node, spot.node.parent
    is_number = node.type in nodes.INTEGERS or text(node) == "-1"
    if not (is_number and parent and re.fullmatch(r"-?\d{1,10}", text(node))):
        return
    value = int(text(node))
    is_operand = parent.type in nodes.OPERATIONS or parent.type.startswith("unary")
    is_a_start = not is_operand and node == field(parent, "value", "right")
    values = [value + 1, value - 1, *[-value] * (abs(value) == 1), *[10 * value + 1] * (value >= 10)]
    if is_a_start and spot.outline.type_of(parts(parent)[0]) not in ("char", "byte", "short"):
        values += [0, HUGE, -HUGE]
    for each in dict.fromkeys(values):
        if each != value and each < 2**31:
            yield replacing(node, f"({each})" if each < 0 and is_operand else str(each))


def plain_starts(spot: Spot) -> Iterator[Edits]:
    """0 or 1, for a variable that starts from a value of the input's."""
    node, statement = spot.node, spot.statement
    is_a_start = node == field(node.parent, "value", "right") and operator(node.parent) in ("", "=")
    is_copied = nodes.is_variable(node) or node.type in nodes.SUBSCRIPTS
    if is_a_start and is_copied and not statement.parent and spot.is_number(node):
        yield from (replacing(node, each) for each in "01")


def texts(spot: Spot, words: Sequence[str]) -> Iterator[Edits]:
    """Another of the words, in place of a letter or a word."""
    old = text(spot.node)
    if spot.node.type in nodes.TEXTS and re.fullmatch(r"""(['"])\w{1,6}\1""", old):
        alike = [each for each in words if each != old[1:-1] and (len(each) == 1) == (len(old) == 3)]
        yield from (replacing(spot.node, old[0] + each + old[-1]) for each in alike[:4])


def opposites(spot: Spot) -> Iterator[Edits]:
    """`max` for `min`, unless the program has taken either name."""
    node, outline = spot.node, spot.outline
    if node.children or node.type == "string_content":
        return
    owner = outline.variable(node.parent) if node.parent and node.parent.type in nodes.MEMBERS else None
    kind = text(field(owner.declaration, "type")) if owner else ""
    pairs = _PAIRS[outline.dialect] + _OF_A_DEQUE * ("deque" in kind)
    for pair in (each.split("/") for each in pairs.split()):
        is_taken = any(outline.named(each, node.start_byte) or outline.function_named(each) for each in pair)
        if text(node) in pair and not is_taken and ("define" not in outline.source or pair[0] != "min"):
            yield replacing(node, pair[text(node) == pair[0]])


def swaps(spot: Spot) -> Iterator[Edits]:
    """Two indexes, two arguments, two entries of a table of directions, or a conditional's two values."""
    node, type_of = spot.node, spot.outline.type_of
    indexes = nodes.indexed(node)[1]
    is_list = node.type in nodes.LISTS | {"argument_list", "pattern_list", "expression_list"}
    items = indexes[-2:] if len(indexes) > 1 else parts(node) if is_list or operator(node) == "-" else []
    is_a_table = len(items) == 4 and all(re.fullmatch(r"[-\d, ()\[\]]+", text(each)) for each in items)
    pairs = [
        (one, other)
        for one, other in (combinations(items, 2) if is_a_table else pairwise(items[:4]))
        if is_a_table or spot.is_python or (spot.is_number(one) and type_of(one) == type_of(other))
    ]
    if node.type in ("conditional_expression", "ternary_expression") and len(parts(node)) == 3:
        pairs.append((parts(node)[0 if spot.is_python else 1], parts(node)[2]))
    for one, other in pairs:
        if text(one) != text(other):
            yield replacing(one, text(other)), replacing(other, text(one))


def off_by_one(spot: Spot) -> Iterator[Edits]:
    node, parent = spot.node, spot.node.parent
    is_value = nodes.is_variable(node) or node.type in nodes.SUBSCRIPTS | nodes.CALLS | nodes.MEMBERS
    if parent is None or not is_value or not spot.is_number(node) or spot.is_target:
        return
    is_a_part = parent.type in nodes.SUBSCRIPTS | nodes.MEMBERS | nodes.CALLS and parts(parent)[0] == node
    is_in_a_sum = operator(parent) in ("+", "-") and len(parts(parent)) == 2
    if is_in_a_sum and parts(parent)[1].type in nodes.INTEGERS:
        yield replacing(parent, text(node))
    elif not (
        is_a_part or parent.type == "expression_statement" or (is_in_a_sum and parts(parent)[0] == node)
    ):
        binds = operator(parent) in nodes.ARITHMETIC or parent.type.startswith(("unary", "cast"))
        for sign in "+-":
            yield replacing(node, f"({text(node)} {sign} 1)" if binds else f"{text(node)} {sign} 1")


def origins(spot: Spot) -> Iterator[Edits]:
    """A row and a column that were read in, both counted from the other of 0 and 1."""
    node, outline = spot.node, spot.outline
    is_a_pair = node.type in nodes.LISTS | {"argument_list"}
    both = parts(node) if is_a_pair else nodes.indexed(node)[1]
    if len(both) != 2 or not set(both).isdisjoint(outline.targets(spot.statement)):
        return
    if all(operator(each) in ("+", "-") and [*map(text, parts(each)[1:])] == ["1"] for each in both):
        yield tuple(replacing(each, text(parts(each)[0])) for each in both)
    elif all(nodes.is_variable(each) and spot.is_number(each) for each in both):
        readers = (
            each for each in spot.statement.siblings if each.reads_input and each is not spot.statement
        )
        if {*map(outline.variable, both)} <= {each for reader in readers for each in outline.writes(reader)}:
            yield from (tuple(replacing(each, f"{text(each)} {sign} 1") for each in both) for sign in "-+")
