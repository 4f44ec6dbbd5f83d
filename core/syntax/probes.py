"""Java, C or C++ with probes and slots in it. `guest/Probe.java` and `guest/probe.h` answer its calls."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tree_sitter import Node

from core.syntax import nodes
from core.syntax.nodes import Dialect, field, parts, text
from core.syntax.outline import Kind, Outline, Statement
from core.syntax.slots import SIMPLE, Place, Slots, is_woven
from core.syntax.variables import Variable, function_name, is_truth, is_whole_number
from core.syntax.weave import Loom, Site
from core.text.code import bare

__all__: list[str] = []

_MARK = re.compile(r"/\*change (\d+)\*/")
_IS = "snailstone_is"
_COUT = re.compile(r"\bcout\s*<<")
# From GCC 13 on, the library flushes it only after the probes' report is written.
_FLUSH = "\nstatic struct snailstone_last { ~snailstone_last() { std::cout.flush(); } } snailstone_last;\n"
_SIGNED = ("int", "long", "long long", "ll")


class Probed(NamedTuple):
    source: str
    sites: list[Site]

    def changes_on(self, lines: Iterable[int]) -> set[int]:
        """The indexes of the changes on those lines. Each option has a line of its own."""
        own = dict(enumerate(self.source.split("\n"), 1))
        return {int(found[1]) for line in lines if (found := _MARK.search(own.get(line, "")))}


def with_probes(outline: Outline, slots: Slots) -> Probed:
    weaver = _Weaver(outline, slots)
    for function in outline.functions:
        weaver.function(function)
    for statement in outline.statements:
        if is_woven(outline, statement):
            weaver.statement(statement)
        weaver.expression_slots(statement)
        if is_woven(outline, statement):
            weaver.sums(statement)
            weaver.indexes(statement)
    for node in nodes.walk(outline.root) if outline.dialect is Dialect.CPP else ():
        if node.type in nodes.CLASSES and not node.has_error and (body := field(node, "body")):
            weaver.struct(body)
    has_cout = outline.dialect is Dialect.CPP and _COUT.search(bare(outline.source))
    return Probed(weaver.woven() + _FLUSH * bool(has_cout), weaver.sites)


class _Weaver(Loom):
    """Java refuses code that it can see to be out of reach, but looks into no `if`, not even `if (true)`."""

    def __init__(self, outline: Outline, slots: Slots) -> None:
        super().__init__(outline)
        self.slots, self.is_java = slots, outline.dialect is Dialect.JAVA
        self.prefix = "snailstone_.Probe." if self.is_java else "snailstone_"
        self.always = "true" if self.is_java else "1"

    def call(self, name: str, *given: object) -> str:
        return f"{self.prefix}{name}({', '.join(map(str, given))})"

    def function(self, function: Node) -> None:
        body, name, line = field(function, "body"), function_name(function), nodes.line_of(function)
        if body is None or function.type == "constructor_declaration":
            return
        own = [each for each in self.outline.visible(body.start_byte) if each.scope == function]
        start = self.sights(line, own)
        if name == "main":
            shared = [each for each in self.outline.visible(body.start_byte) if not each.function]
            is_static = re.compile(r"\bstatic\b" if self.is_java else "^(?!extern)").search
            start = "".join(
                self.sights(each.line, [each]) for each in shared if is_static(text(each.declaration))
            )
        end, returns = "", text(field(function, "type"))
        if self.is_java and returns != "void":
            end = "throw new Error();"
        elif self.outline.dialect is Dialect.CPP and name != "main" and returns not in ("", "void", "auto"):
            end = self.call("fell", self.site(Site(function, body.end_point.row + 1))) + ";"
        self.wrap(body, f"{{ {start} if ({self.always}) ", f" {end} }}")

    def statement(self, statement: Statement) -> None:
        node, line, kind = statement.node, statement.line, statement.kind
        if kind is Kind.OTHER and not statement.head:
            return
        step = self.call("leap" if node.type == "break_statement" else "step", line) + "; "
        before, after = (self.choice(Place(node, side)) for side in ("before", "after"))
        if kind is Kind.DECLARATION:
            self.wrap(node, before + step, self.sights(line, self.changed(statement)) + after)
            self.first_values(statement)
            return
        if kind is Kind.EACH:
            after = self.call("leave", line) + "; " + after
        elif kind is Kind.ACTION:
            after = self.sights(line, self.changed(statement)) + after
        instead = Place(node, "instead")
        own = f"{self.chosen(instead)} == 0" if instead in self.slots.options else self.always
        step = "" if statement.test and kind is not Kind.FOR else step
        whole = node.parent if node.parent and node.parent.type == "labeled_statement" else node
        self.wrap(whole, f"{{ {before}{step}if ({own}) {{ ", f" }} {self.choice(instead, 'else ')}{after}}}")
        if kind not in (*SIMPLE, Kind.OTHER):
            self.head(statement)

    def head(self, statement: Statement) -> None:
        test, line = statement.test, statement.line
        if test and test.type not in ("declaration", "condition_clause"):
            step = self.call("step", line)
            # Only Java works arguments out in order. A macro would put all the options on one line.
            start = (
                f"({self.prefix}test({step}, (" if self.is_java else f"({step}, {self.prefix}test({line}, !!("
            )
            self.wrap(test, start, ")))")
        if body := field(statement.node, "body", "consequence"):
            turn = "" if test else self.call("turn", line) + "; "
            self.wrap(body, f"{{ {turn}{self.sights(line, self.outline.writes(statement))}", "}")

    def first_values(self, statement: Statement) -> None:
        """Once statements may be skipped, Java can't see that a variable is set before it is read."""
        for each in self.outline.writes(statement) if self.is_java else ():
            declarator = each.node.parent
            if each.declaration == statement.node and declarator and not (each.value or each.is_fixed):
                is_number = not each.rank and each.type[0].islower()
                self.wrap(
                    declarator,
                    "",
                    " = false" if is_number and is_truth(each.type) else " = 0" if is_number else " = null",
                )

    def changed(self, statement: Statement) -> list[Variable]:
        """With the tables that it hands to a function of its own."""
        handed = self.outline.reads(statement) if self.outline.calls(statement) else []
        return list(dict.fromkeys([*self.outline.writes(statement), *(each for each in handed if each.rank)]))

    def sights(self, line: int, variables: Iterable[Variable]) -> str:
        calls = []
        for each in variables:
            is_plain = is_whole_number(each.type) or each.type in ("bool", "char")
            if self.outline.dialect is Dialect.C and not (is_plain and each.rank == each.own_rank):
                continue
            if each.own_rank <= 3:
                name = "see" if self.is_java else f"see{each.own_rank}"
                calls.append(self.call(name, line, f'"{each.key}"', each.name) + "; ")
        return "".join(calls)

    def chosen(self, place: Place) -> str:
        return f"{self.prefix}choices[{self.slots.numbers[place]}]"

    def options(self, place: Place) -> list[tuple[str, str]]:
        """Each one's test and its code."""
        return [
            (f"{self.chosen(place)} == {number}", f"/*change {index}*/ {code}")
            for number, (code, index) in enumerate(self.slots.options.get(place, ()), 1)
        ]

    def choice(self, place: Place, start: str = "") -> str:
        """Among statements."""
        options = [f"\nif ({test}) {{ {code} }}\n" for test, code in self.options(place)]
        if options and not start:
            start = f"if ({self.chosen(place)} == 0) {{}} else "
        return start + "else ".join(options) if options else ""

    def expression_slots(self, statement: Statement) -> None:
        for node in () if statement.kind in SIMPLE else statement.walk():
            place = Place(node, "instead")
            if node == statement.node or place not in self.slots.options:
                continue
            if node == statement.test and not self.is_java:  # GCC takes gigabytes over a long `? :` of tests
                cases = "".join(
                    f"\nelse if ({test}) {_IS} = !!({code});" for test, code in self.options(place)
                )
                self.wrap(
                    node,
                    f"({{ int {_IS}; if ({self.chosen(place)} == 0) {_IS} = !!(",
                    f");{cases}\n{_IS}; }})",
                )
                continue
            *others, (_, last) = self.options(place)
            rest = "".join(f"\n{test} ? ({code}) :" for test, code in others) + f"\n({last})\n"
            if self.is_java and node.parent == statement.node and node != statement.test:
                self.wrap(node, f"{self.prefix}ignore(", ")")  # in a `for`, which takes no `? :`
            self.wrap(node, f"({self.chosen(place)} == 0 ? (", f") :{rest})")

    def indexes(self, statement: Statement) -> None:
        for number, site in self.index_sites(statement):
            assert site.variable
            table, index = nodes.subscripted(site.node)
            if self.is_java:
                self.wrap(table, f"{self.prefix}at({number}, ", ")")
                self.wrap(index, f"{self.prefix}index({number}, ", ")")
            elif site.depth < site.variable.own_rank:
                row = site.variable.name + "[0]" * site.depth
                length = -1 if _is_an_end(site.node) else f"sizeof({row}) / sizeof({row}[0])"
                self.wrap(index, f"{self.prefix}index({number}, (", f"), {length})")
            elif site.depth < site.variable.rank and self.outline.dialect is Dialect.C:
                self.wrap(index, f"{self.prefix}index({number}, (", "), -1)")
            elif site.depth < site.variable.rank and not _is_an_end(site.node):
                self.wrap(table, f"{self.prefix}at({number}, ", ")")

    def sums(self, statement: Statement) -> None:
        """`a + b` becomes `sum(site, a, '+', b)`, which notes an overflow."""
        if text(statement.node).startswith(("static", "const", "final")):
            return
        for node in statement.walk(nodes.CLOSURES | nodes.SUBSCRIPTS | {"array_declarator"}):
            sign = field(node, "operator")
            if sign is None or len(parts(node)) != 2:
                continue
            left, right = parts(node)
            if text(sign) in ("+=", "*=") and self.outline.type_of(left) == "int" and nodes.is_pure(left):
                site = self.site(Site(node, statement.line))
                self.wrap(right, f"{self.prefix}grows({site}, {self.flat(left)}, '{text(sign)[0]}', (", "))")
            elif text(sign) in ("+", "-", "*") and self.may_overflow(node):
                self.wrap(node, f"{self.prefix}sum({self.site(Site(node, statement.line))}, (", "))")
                self.wrap(sign, "), '", "', (")

    def may_overflow(self, node: Node) -> bool:
        """A constant must stay one."""
        used = [self.outline.variable(each) for each in nodes.walk(node) if nodes.is_variable(each)]
        is_signed = all(self.outline.type_of(each) in _SIGNED for each in parts(node))
        return is_signed and any(each and not each.is_fixed for each in used)

    def flat(self, node: Node) -> str:
        return nodes.one_line(text(node), self.outline.dialect) if "\n" in text(node) else text(node)

    def struct(self, body: Node) -> None:
        """It gets a method that tells `probe.h` its fields."""
        fields = [each for each in self.outline.variables if each.scope == body and not each.rank]
        shown = "".join(self.call("field", f'".{each.name}"', each.name) + "; " for each in fields)
        self.wrap(body.children[-1], f" public: void snailstone_fields() const {{ {shown}}} ")


def _is_an_end(cell: Node) -> bool:
    """`&a[n]` may point past the last cell, unless something is read into it."""
    is_address = cell.parent is not None and cell.parent.type == "pointer_expression"
    return is_address and not any(text(each).startswith("scanf") for each in nodes.ancestors(cell))
