"""Text → a `Description`, or a `Flaw` that names the line and the word."""

import re
from typing import Any, NamedTuple, TypeAlias

from lark import UnexpectedInput

from core.description.arithmetic import Expr, combine
from core.description.conditions import with_conditions
from core.description.grammar import line_parser, unquoted
from core.description.names import Names, number
from core.description.needs import with_needs
from core.description.slips import alphabet, refuse_slips, unparsed
from core.description.syntax import (
    Block,
    Count,
    Description,
    Field,
    Flaw,
    Form,
    Line,
    Place,
    Repeat,
    Values,
)
from core.text.decode import tidy
from core.text.language import Refusal

__all__: list[str] = []

MAX_LENGTH, MAX_LINE = 4000, 500  # characters
MAX_FIELDS, MAX_NESTING, MAX_DECIMALS = 120, 4, 6
_CALL = re.compile(r"(?:min|max)\((?:[^()\n]|\([^()\n]*\))*+\)")
_TYPED = str.maketrans({"−": "-", "–": "-", "“": '"', "”": '"', "²": "^2", "\t": "    "})

Node: TypeAlias = Any  # a tree or a token, as the grammar has it


class _Written(NamedTuple):
    number: int
    indent: int
    text: str

    def place(self, node: Node) -> Place:
        return Place(self.number, self.text[node.meta.start_pos : node.meta.end_pos].strip())


def parse(text: str) -> Description:
    if len(text) > MAX_LENGTH:
        raise Refusal("flaw.too_long", most=MAX_LENGTH)
    text = re.sub(r"\A(\s*)(`{1,3})(?:\w+(?=\n))?(.*?)\2\s*\Z", r"\1\3", tidy(text), flags=re.DOTALL)
    text = _CALL.sub(_with_two_arguments, text)
    written = [
        _Written(number, len(row) - len(row.lstrip()), row.strip())
        for number, row in enumerate(text.translate(_TYPED).split("\n"), 1)
        if row.strip()
    ]
    if not written:
        raise Refusal("flaw.empty")
    builder = _Builder()
    return with_needs(builder.body(written, 0), builder.names.values)


def _with_two_arguments(call: re.Match[str]) -> str:
    """A comma between digits marks thousands, unless the call would have no other: `min(N-1,100)`."""
    has_other = "," in re.sub(r"(?<=\d),(?=\d{3}\b)", "", call[0])
    return call[0] if has_other else call[0].replace(",", ", ", 1)


def _parsed(line: _Written) -> Node:
    if len(line.text) > MAX_LINE:
        raise Flaw(Place(line.number, line.text), "long_line", most=MAX_LINE)
    try:
        return line_parser().parse(line.text)
    except UnexpectedInput as error:
        raise unparsed(line.number, line.text, error.pos_in_stream or 0) from None


class _Builder:
    def __init__(self) -> None:
        self.names, self._fields = Names(), 0

    def body(self, written: list[_Written], depth: int) -> list[Line | Block]:
        body: list[Line | Block] = []
        while written:
            line, *written = written
            size = next((at for at, each in enumerate(written) if each.indent <= line.indent), len(written))
            inner, written, node = written[:size], written[size:], _parsed(line)
            if node.data == "block":
                body.append(self._block(line, node, inner, depth))
            elif inner:
                raise Flaw(Place(inner[0].number, inner[0].text), "indented")
            else:
                body.append(self._line(line, node))
        return body

    def _block(self, line: _Written, node: Node, inner: list[_Written], depth: int) -> Block:
        place = Place(line.number, line.text)
        if not inner:
            raise Flaw(place, "no_block")
        if depth == MAX_NESTING:
            raise Flaw(place, "too_deep", most=MAX_NESTING)
        count = self._head(line, node.children[0])
        with self.names.inside():
            return Block(place, count, self.body(inner, depth + 1))

    def _line(self, line: _Written, node: Node) -> Line:
        head, *_, forms, where = node.children
        count = self._head(line, head) if head else None
        is_one = count is None and len(forms.children) == 1
        before = dict(self.names.visible)
        index = self.names.add("", Values(line.place(node), ((1, count.size if count else 10**7),)))
        built, own_names = [], []
        for form in forms.children:
            self.names.visible = {"i": index, **before}
            built.append(Form(tuple(self._field(line, each) for each in form.children)))
            own_names.append(self.names.visible)
        plain, named = Line(line.place(forms), count, tuple(built), index), own_names[0]
        refuse_slips(plain, own_names)
        result = with_conditions(plain, str(where), self.names, own_names) if where else plain
        self.names.visible = {name: key for name, key in named.items() if key != index} if is_one else before
        return result

    def _head(self, line: _Written, node: Node) -> Count:
        label, values = node.children
        if values.data != "values":
            raise Flaw(line.place(node), "count")
        return self._count(line, values, _name(label))

    def _count(self, line: _Written, node: Node, name: str = "") -> Count:
        place, (option, *others) = line.place(node), node.children
        if option.data == "single" and not (others or name):
            return Count(place, self.names.expression(option.children[0], place))
        values = self._values(line, node, arithmetic=True)
        if not values.is_whole:
            raise Flaw(place, "count")
        return Count(place, self.names.add(name, values), values)

    def _field(self, line: _Written, node: Node) -> Field:
        label, inner = node.children
        self._fields += 1
        if self._fields > MAX_FIELDS:
            raise Flaw(line.place(node), "too_many", most=MAX_FIELDS)
        if inner.data != "values":
            return Field(self.names.add("", None), "", self._item(line, inner, _name(label)))
        values = self._values(line, inner, arithmetic=False)
        return Field(self.names.add(_name(label), values), _name(label), values)

    def _item(self, line: _Written, node: Node, name: str = "") -> Values | Repeat:
        """A name before a list or a word stands for its length."""
        if node.data == "values":
            return self._values(line, node, arithmetic=False)
        first, second = node.children
        count = self._count(line, first, name)
        if node.data == "word":
            place = Place(line.number, str(second))
            return Repeat(count, Values(place, words=tuple(dict.fromkeys(alphabet(place)))), is_word=True)
        if second.data == "list":
            raise Flaw(line.place(node), "list_of_lists")
        return Repeat(count, self._item(line, second))

    def _values(self, line: _Written, node: Node, arithmetic: bool) -> Values:
        """Without `arithmetic`, a name that stands alone is a word."""
        place = line.place(node)
        decimals = max(
            (len(each.children[0].partition(".")[2]) for each in node.find_data("number")), default=0
        )
        if decimals > MAX_DECIMALS:
            raise Flaw(place, "decimals", most=MAX_DECIMALS)
        ranges, words = [], []
        for option in node.children:
            first, last = option.children[0], option.children[-1]
            if option.data == "literal":
                words.append(unquoted(str(first)))
            elif option.data == "single" and first.data == "name" and not arithmetic:
                words.append(str(first.children[0]))
            elif option.data == "single" and re.fullmatch(r"-?[\d,]+-[\d,^]+", line.place(option).word):
                raise Flaw(place, "dash")
            else:
                ranges.append((self._bound(first, place, decimals), self._bound(last, place, decimals)))
        return Values(place, tuple(ranges), tuple(dict.fromkeys(words)), decimals)

    def _bound(self, node: Node, place: Place, decimals: int) -> Expr:
        if node.data == "signed" and decimals and node.children[1].data == "number":
            return combine(node.children[0], 0, self._bound(node.children[1], place, decimals))
        if node.data == "number" and "." in node.children[0]:
            return int(number(node.children[0]).scaleb(decimals))
        if decimals and any(node.scan_values(lambda each: each == "/")):  # it would round down
            raise Flaw(place, "not_whole")
        expr = self.names.expression(node, place)
        return combine("*", expr, 10**decimals) if decimals else expr


def _name(label: str | None) -> str:
    return (label or "").rstrip("= ")
