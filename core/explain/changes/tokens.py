"""Changes within a statement: an operator, a constant, a name, a part of a test."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations, pairwise

from tree_sitter import Node

from core.syntax import nodes
from core.syntax.change import Change, Edit, replacing
from core.syntax.nodes import Dialect, field, operator, parts, text
from core.syntax.outline import Kind, Outline, Statement
from core.syntax.variables import Variable, is_truth, is_whole_number

__all__: list[str] = []

Edits = Edit | tuple[Edit, ...]

_OPERATORS = {
    **{"+": "- *", "-": "+", "*": "+", "/": "%", "//": "%", "**": "*", "++": "--", "--": "++"},
    **{"+=": "-= =", "-=": "+=", "*=": "+=", "<": "<= > >=", "<=": "< >= ==", ">": ">= < <=", ">=": "> <= =="},
    **{"==": "!= >= <=", "!=": "== > <", "in": "not_in", "not in": "in"},
    **nodes.LOGIC,
}
_PAIRS = (
    *("min max", "any all", "pop popleft", "append appendleft", "front back", "push_back push_front"),
    *("pop_back pop_front", "pollFirst pollLast", "peekFirst peekLast", "addFirst addLast", "True False"),
    *("offerFirst offerLast", "removeFirst removeLast", "getFirst getLast", "true false", "first second"),
    *("floor ceil", "lower_bound upper_bound", "bisect_left bisect_right", "MAX_VALUE MIN_VALUE"),
)
_OPPOSITES = {one: other for pair in _PAIRS for one, other in (pair.split(), pair.split()[::-1])}
_LIKELY_NAMES, _OTHER_NAMES = 2, 5


def token_changes(outline: Outline, words: Sequence[str]) -> Iterator[Change]:
    """`words` are those of the problem's samples, for a text that is misspelt."""
    editor = _Editor(outline, words)
    kinds = {
        "operator": editor.operators,
        "constant": editor.constants,
        "name": editor.likely_names,
        "test": editor.tests,
        "idiom": editor.idioms,
        "swap": editor.swaps,
        "off_by_one": editor.off_by_one,
        "guard": editor.guards,
        "far_name": editor.other_names,
    }
    for kind, edits_of in kinds.items():
        for statement in outline.statements:
            for node in () if _only_reads_input(statement) and kind != "idiom" and outline.dialect is Dialect.JAVA else statement.walk({"class_body"}):  # fmt: skip
                for found in edits_of(node, statement):
                    yield Change((found,) if isinstance(found, Edit) else found, nodes.line_of(node), kind)


def _only_reads_input(statement: Statement) -> bool:
    return bool(re.search(r"new (?:Buffered|Scanner|StringTok)", "".join(map(text, statement.head))))


class _Editor:
    """Each kind of change yields edits for a node. What is yielded must compile, or it costs another build."""

    def __init__(self, outline: Outline, words: Sequence[str]) -> None:
        self.outline, self.is_python = outline, outline.dialect is Dialect.PYTHON
        self.is_java = outline.dialect is Dialect.JAVA
        every = list(nodes.walk(outline.root))
        texts = [text(each) for each in every if each.type in nodes.TEXTS]
        self.words = list(dict.fromkeys([*(each[1:-1] for each in texts if len(each) < 9), *words]))
        self.moduli = {text(parts(each)[1]) for each in every if operator(each) == "%" and len(text(parts(each)[1])) > 2}
        self.conjunction, self.negation = ("and", "not ") if self.is_python else ("&&", "!")

    def is_number(self, node: Node) -> bool:
        """Python's may be anything but a table, since a change that is wrong there only crashes."""
        if not self.is_python:
            return is_whole_number(self.outline.type_of(node)) or bool(re.search(r"(?:size\(\)|\.length)$", text(node)))
        table, indexes = nodes.indexed(node)
        variable = self.outline.variable(table) if table.type == "identifier" else None
        return variable.rank == len(indexes) if variable else node.type in nodes.CALLS | nodes.MEMBERS

    def is_test(self, node: Node, statement: Statement) -> bool:
        return statement.test is not None and node in nodes.operands(statement.test)

    def operators(self, node: Node, statement: Statement) -> Iterator[Edits]:
        sign = field(node, "operator", "operators") or next((each for each in node.children if each.type in ("++", "--", "=")), None)  # fmt: skip
        if sign is None or not parts(node):
            return
        old, sides = text(sign), parts(node)
        others = [each.replace("_", " ") for each in _OPERATORS.get(old, "").split()]
        is_plain = old in nodes.LOGIC or node.type == "update_expression" or self.is_python
        if old == "%" or (old == "/" and self.is_python):
            others = ["//" if self.is_python else "/"]
        elif old == "=":
            others = ["+="] if node.type in nodes.ASSIGNMENTS and self.is_number(sides[0]) else []
        elif len(sides) == 1 and node.type != "update_expression":
            others = []
        elif not is_plain and old in ("==", "!=", "+", "+=") and not all(map(self.is_number, sides)):
            others = others[:1] if old in ("==", "!=") else []
        yield from (replacing(sign, each) for each in others)

    def constants(self, node: Node, statement: Statement) -> Iterator[Edits]:
        old = text(node)
        if node.type in nodes.INTEGERS and old.isdigit() and len(old) < 11:
            value, parent = int(old), node.parent
            is_start = statement.kind in (Kind.ACTION, Kind.DECLARATION) and node == field(parent, "value", "right")
            is_start = is_start and parent is not None and parent.type not in nodes.OPERATIONS
            values = [value + 1, value - 1, *[-1] * (value == 1), *[0] * (value > 1 and is_start)]
            values += [10 * value + 1] * (value >= 10) + [10**9, -(10**9)] * is_start
            is_operand = parent is not None and parent.type in nodes.OPERATIONS | {"unary_expression", "unary_operator"}
            fitting = (each for each in dict.fromkeys(values) if each != value and each < 2**31)
            yield from (replacing(node, f"({each})" if each < 0 and is_operand else str(each)) for each in fitting)
        elif node.type in nodes.TEXTS and old[0] in "'\"" and old[1:-1].isalnum() and len(old) < 9:
            is_one = node.type in ("character_literal", "char_literal")
            alike = [each for each in self.words if each.isalnum() and each != old[1:-1] and (len(each) == 1) == (len(old) == 3 or is_one)]  # fmt: skip
            yield from (replacing(node, old[0] + each + old[-1]) for each in alike[:4])
        elif not node.children and old in _OPPOSITES and not self.outline.variable(node if nodes.is_variable(node) else None):
            yield replacing(node, _OPPOSITES[old])
        elif old in ("-1", "- 1") and node.type != "number_literal":
            yield replacing(node, "1")
        elif old == "-1":  # C's grammar counts the sign in
            yield from (replacing(node, each) for each in ("1", "0", "-2"))

    def _names(self, node: Node) -> list[str]:
        """Those that could stand in its place, the most alike first."""
        own = self.outline.variable(node) if nodes.is_variable(node) else None
        if own is None or (own.node == node and not self.is_python):
            return self._other_fields(node)
        outline, at = self.outline, node.start_byte
        kin = [each for each in outline.visible(at) if each is not own and self._is_like(each, own) and self._is_usable(each, own, node)]  # fmt: skip

        def distance(other: Variable) -> tuple[float, int]:
            likeness = SequenceMatcher(None, own.name.lower(), other.name.lower()).ratio()
            is_twin = len(own.name) == len(other.name) and abs(own.line - other.line) <= 1
            return -likeness - is_twin, abs(nodes.line_of(node) - other.line)

        return [each.name for each in sorted(kin, key=distance)]

    def _other_fields(self, node: Node) -> list[str]:
        """`p.y`, for `p.x`."""
        is_member = node.parent is not None and node.parent.type in nodes.MEMBERS and parts(node.parent)[-1] == node
        fields = [each for each in self.outline.variables if each.scope.type in ("class_body", "field_declaration_list")]
        own = [each for each in fields if is_member and each.name == text(node)]
        return [each.name for each in fields if len(own) == 1 and each is not own[0] and each.scope == own[0].scope and self._is_like(each, own[0])]  # fmt: skip

    def _is_like(self, one: Variable, other: Variable) -> bool:
        return (one.type, one.rank, one.own_rank) == (other.type, other.rank, other.own_rank) and one.type not in ("auto", "var")

    def _is_usable(self, other: Variable, own: Variable, node: Node) -> bool:
        """Java's closures and static methods may not see all that is in scope."""
        is_in_closure = any(each.type == "lambda_expression" for each in nodes.ancestors(node))
        is_a_member = not other.function and self.is_java and "static" not in text(other.declaration)
        if other.scope != own.scope and (is_in_closure or is_a_member):
            return False
        is_target = node.parent is not None and (node.parent.type == "update_expression" or node == field(node.parent, "left") or node.parent.type == "pointer_expression" or operator(node.parent) == ">>")  # fmt: skip
        is_set_later = self.is_python and other.function == own.function and other.line > nodes.line_of(node) and not own.function  # fmt: skip
        return not (other.is_fixed and (is_target or not own.is_fixed and other.rank)) and not is_set_later

    def likely_names(self, node: Node, _: Statement) -> Iterator[Edits]:
        yield from (replacing(node, each) for each in self._names(node)[:_LIKELY_NAMES])

    def other_names(self, node: Node, _: Statement) -> Iterator[Edits]:
        yield from (replacing(node, each) for each in self._names(node)[_LIKELY_NAMES:_OTHER_NAMES])

    def tests(self, node: Node, statement: Statement) -> Iterator[Edits]:
        """A part dropped, or turned round."""
        if operator(node) in nodes.LOGIC:
            yield from (replacing(node, text(each)) for each in parts(node))
        elif node.type == "not_operator" or operator(node) == "!":
            yield replacing(node, text(parts(node)[0]))
        elif self.is_test(node, statement) and node.type in nodes.SUBSCRIPTS | nodes.CALLS | {"identifier"}:
            yield replacing(node, self.negation + text(node))

    def guards(self, node: Node, statement: Statement) -> Iterator[Edits]:
        """One more condition, on a cell or a number that the statement is about."""
        if node != statement.test or statement.kind is Kind.FOR:
            return
        own, known = text(node), {text(each) for each in nodes.operands(node)}
        is_either = operator(node) in ("||", "or")
        for condition, opposite in dict.fromkeys(self._conditions(statement)):
            if known.isdisjoint((condition, opposite)):
                yield replacing(node, f"{f'({own})' if is_either else own} {self.conjunction} {condition}")
                if is_either or any(each.kind in (Kind.JUMP, Kind.RETURN) for each in statement.inside()):
                    yield replacing(node, f"{own} {nodes.LOGIC[self.conjunction]} {opposite}")

    def _conditions(self, statement: Statement) -> Iterator[tuple[str, str]]:
        at = statement.node.start_byte
        near = [statement, *list(statement.inside())[:3], *filter(None, [statement.neighbour(1)])]
        cells = [nodes.indexed(node)[1] for each in near for node in each.walk(nodes.CLOSURES) if node.type in nodes.SUBSCRIPTS]  # fmt: skip
        usable = [each for each in cells if all(nodes.is_pure(index) and is_in_scope(self.outline, index, at) for index in each)]  # fmt: skip
        places = list(dict.fromkeys(tuple(map(text, each)) for each in usable))
        for table in self.outline.visible(at):
            for place in [each for each in places if len(each) == table.rank][:2]:
                cell = table.name + "".join(f"[{each}]" for each in place)
                if is_truth(table.type) or self.is_python:
                    yield self.negation + cell, cell
                    yield cell, self.negation + cell
                elif is_whole_number(table.type):
                    yield f"{cell} == 0", f"{cell} != 0"
                    yield f"{cell} != 0", f"{cell} == 0"
        for index in dict.fromkeys(text(each) for place in usable for each in place if each.type not in nodes.INTEGERS and self.is_number(each)):  # fmt: skip
            yield f"{index} >= 0", f"{index} < 0"

    def swaps(self, node: Node, _: Statement) -> Iterator[Edits]:
        indexes = nodes.indexed(node)[1]
        is_list = node.type in nodes.LISTS | {"argument_list", "pattern_list", "expression_list"}
        items = indexes[-2:] if len(indexes) > 1 else parts(node) if is_list or operator(node) == "-" else []
        is_a_table = len(items) == 4 and all(re.fullmatch(r"[-(\[{][-\d, )\]}]*|\d", text(each)) for each in items)
        for one, other in combinations(items, 2) if is_a_table else pairwise(items[:4]):
            are_alike = is_a_table or self.is_python or (self.is_number(one) and self.outline.type_of(one) == self.outline.type_of(other))  # fmt: skip
            if are_alike and text(one) != text(other) and one.type not in nodes.LISTS - {"list", "tuple"}:
                yield replacing(one, text(other)), replacing(other, text(one))
        if node.type in ("conditional_expression", "ternary_expression") and len(parts(node)) == 3:
            one, other = parts(node)[::2] if self.is_python else parts(node)[1:]
            yield replacing(one, text(other)), replacing(other, text(one))

    def off_by_one(self, node: Node, statement: Statement) -> Iterator[Edits]:
        parent = node.parent
        is_value = nodes.is_variable(node) or node.type in nodes.SUBSCRIPTS | nodes.CALLS | nodes.MEMBERS
        if parent is None or not is_value or not self.is_number(node):
            return
        is_container = parent.type in nodes.SUBSCRIPTS | nodes.MEMBERS | nodes.CALLS and parts(parent)[0] == node
        is_target = node in self.outline.targets(statement) or parent.type in ("expression_statement", "pointer_expression", "pattern_list")  # fmt: skip
        is_in_a_sum = operator(parent) in ("+", "-")
        if is_in_a_sum and parts(parent)[-1].type in nodes.INTEGERS:
            yield replacing(parent, text(node)) if len(parts(parent)) == 2 else replacing(node, text(node))
        elif not (is_container or is_target or field(parent, "name") == node or (is_in_a_sum and parts(parent)[-1] != node)):
            binds = operator(parent) in nodes.ARITHMETIC or parent.type.startswith(("unary", "cast"))
            yield from (replacing(node, f"({text(node)} {sign} 1)" if binds else f"{text(node)} {sign} 1") for sign in "+-")

    def idioms(self, node: Node, statement: Statement) -> Iterator[Edits]:
        """What is often left out around a value."""
        value = field(node, "right", "value")
        is_given = node.type in nodes.ASSIGNMENTS | {"variable_declarator", "init_declarator"} and value
        if is_given and value:
            target = parts(node)[0]
            yield from (replacing(value, each) for each in self._kept(target, value, node))
            if operator(node) in ("+=", "-=") and self.is_number(target) and text(value) in ("1", "3"):
                yield replacing(node, f"{text(target)} = ({text(target)} {operator(node)[0]} {text(value)} + 4) % 4")
        if operator(node) == "%" and text(parts(node)[1]) == "4" and not self.is_python:
            yield replacing(parts(node)[0], f"({text(parts(node)[0])} + 4)")
        if operator(node) in ("+", "-") and len(parts(node)) == 2 and self.is_number(parts(node)[0]) and all(map(self.is_a_count, parts(node))) and operator(node.parent) not in nodes.ARITHMETIC:  # fmt: skip
            moduli = [*self.moduli, *["4"] * (text(parts(node)[1]) in ("1", "2", "3") and bool(re.search("dir|^n?d$", text(parts(node)[0]), re.I)))]  # fmt: skip
            yield from (replacing(node, f"({text(node)}) % {each}") for each in moduli if each.isdigit() or self.outline.named(each, node.start_byte))  # fmt: skip
        if self.is_java and operator(node) in ("==", "!=") and len(parts(node)) == 2:
            left, right = parts(node)
            if right.type == "string_literal" or {self.outline.type_of(left), self.outline.type_of(right)} in ({"String"}, {"Integer"}):  # fmt: skip
                yield replacing(node, f"{'!' * (operator(node) == '!=')}{text(left)}.equals({text(right)})")
        if self.is_python:
            yield from self._python_idioms(node)

    def is_a_count(self, node: Node) -> bool:
        return node.type in nodes.INTEGERS or self.is_number(node)

    def _kept(self, target: Node, value: Node, assignment: Node) -> Iterator[str]:
        """The better of the old value and the new, in place of the new."""
        is_plain = assignment.type in ("assignment", "assignment_expression") and operator(assignment) in ("", "=")
        if is_plain and self.is_number(target) and value.type not in nodes.INTEGERS | nodes.CALLS | nodes.LISTS:
            is_alike = self.is_python or self.outline.type_of(target) == self.outline.type_of(value)
            has_them = self.outline.dialect is not Dialect.C and (self.outline.dialect is not Dialect.CPP or "namespace std" in self.outline.source)  # fmt: skip
            for choose in ("max", "min") if is_alike and has_them else ():
                yield f"{'Math.' * self.is_java}{choose}({text(target)}, {text(value)})"
        table = self.outline.variable(value) if value.type == "identifier" else None
        if self.is_python and table and table.rank:
            yield f"[row[:] for row in {table.name}]" if table.rank > 1 else f"{table.name}[:]"

    def _python_idioms(self, node: Node) -> Iterator[Edits]:
        if operator(node) == "*" and (rows := parts(node)[0]).type == "list" and "[" in text(rows)[1:]:
            yield replacing(node, f"[{text(rows)[1:-1]} for _ in range({text(parts(node)[1])})]")
        if node.type == "call":
            name, given = text(nodes.callee(node)), nodes.arguments(node)
            if name in ("input", "readline") and not given and node.parent and node.parent.type != "attribute":
                yield replacing(node, f"{text(node)}.strip()")
            if name == "copy" and (table := self.outline.variable(given[0] if given else nodes.receiver(node))):
                yield replacing(node, f"[row[:] for row in {table.name}]")
            if name == "range" and len(given) == 1:
                yield replacing(given[0], f"1, {text(given[0])} + 1")
            if name == "print" and len(given) == 1 and given[0].type == "identifier":
                yield from (replacing(given[0], each.format(text(given[0]))) for each in ("*{}", "max({})", "int({})"))
        if node.type == "subscript" and node.parent and text(node.parent.parent).startswith("print("):
            yield replacing(node, f"max({text(parts(node)[0])})")


def is_in_scope(outline: Outline, node: Node, at: int) -> bool:
    """Whether each of its variables is the same one there."""
    names = [each for each in nodes.walk(node) if nodes.is_variable(each)]
    known = [(each, own) for each in names if (own := outline.variable(each)) and not nodes.contains(node, own.node)]
    return all(outline.named(text(each), at) is own and own.is_visible(at) for each, own in known)
