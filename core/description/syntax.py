"""A description once it is parsed, and an input once it is read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from core.description.arithmetic import Expr, variables
from core.text.language import Message, Refusal
from core.text.markup import quote

__all__: list[str] = []

Value: TypeAlias = Any  # an int, a Decimal, a word, or a tuple of them
Row: TypeAlias = tuple[Value, ...]  # the number of its form, and then a value for each field
Tree: TypeAlias = list[list[Any]]  # for each statement, its rows, or a tree for each time round
Scope: TypeAlias = dict[str, Value]


class Place(NamedTuple):
    """In the description."""

    line: int
    word: str


class Flaw(Refusal):
    """A mistake in a description. `why` is the end of a message's key."""

    def __init__(self, place: Place, why: str, /, **values: object) -> None:
        reason = Message(f"flaw.{why}", **values)
        super().__init__("flaw.at", line=place.line, word=quote(place.word, 60), why=reason)


class Condition(StrEnum):
    """As each is written in English."""

    EVEN = "even"
    ODD = "odd"
    DISTINCT = "distinct"
    INCREASING = "increasing"
    DECREASING = "decreasing"
    NONDECREASING = "nondecreasing"
    NONINCREASING = "nonincreasing"
    SUM = "sum"
    COUNT = "count"
    SIMPLE = "simple"
    CONNECTED = "connected"
    TREE = "tree"
    DIRECTED = "directed"
    STRONGLY_CONNECTED = "strongly connected"
    ACYCLIC = "acyclic"
    BORDER = "border"
    DIAGONAL = "diagonal"
    SYMMETRIC = "symmetric"
    CELL = "cell"
    ONE_PIECE = "one piece"


ALL_DIFFERENT = (Condition.DISTINCT, Condition.INCREASING, Condition.DECREASING)
RISING = (Condition.INCREASING, Condition.NONDECREASING)
FALLING = (Condition.DECREASING, Condition.NONINCREASING)
PINS = (Condition.BORDER, Condition.DIAGONAL, Condition.CELL)
ON_GRIDS = (*PINS, Condition.SYMMETRIC, Condition.ONE_PIECE)


@dataclass(frozen=True, eq=False)
class Values:
    """What one word, or one character, may be."""

    place: Place
    ranges: tuple[tuple[Expr, Expr], ...] = ()
    words: tuple[str, ...] = ()
    decimals: int = 0  # the ranges count in units of the last place
    parity: int | None = None
    site: object = field(default_factory=object)  # which a narrowed copy shares

    @cached_property
    def uses(self) -> frozenset[str]:
        return variables(*(bound for each in self.ranges for bound in each))

    @property
    def is_whole(self) -> bool:
        return not (self.words or self.decimals)


@dataclass(frozen=True, eq=False)
class Count:
    place: Place
    size: Expr
    drawn: Values | None = None  # if it is a range; `size` is then its key


@dataclass(frozen=True, eq=False)
class Repeat:
    """A list of words, or the characters of one."""

    count: Count
    item: "Values | Repeat"
    is_word: bool = False


@dataclass(frozen=True)
class Rule:
    """A condition on the values of one field, all the way down a run of lines."""

    place: Place
    condition: Condition
    inside: bool = False  # on the field's items or characters
    each: bool = False  # line by line
    value: Value = None  # that is counted, or that some cells hold
    low: Expr = 0  # of a sum or a count; a cell's row
    high: Expr = 0  # and its column


@dataclass(frozen=True, eq=False)
class Field:
    key: str
    name: str  # or empty
    item: Values | Repeat
    rules: tuple[Rule, ...] = ()


@dataclass(frozen=True)
class Need:
    """`left` is at most `right`, or differs from it."""

    place: Place
    left: Expr
    right: Expr
    differs: bool = False
    times: Expr = 1  # that what needs it occurs

    @cached_property
    def uses(self) -> frozenset[str]:
        return variables(self.left, self.right)


@dataclass(frozen=True, eq=False)
class Form:
    fields: tuple[Field, ...]
    comparisons: tuple[Need, ...] = ()


@dataclass(frozen=True, eq=False)
class Line:
    """One line of the input, or with a count a run of them."""

    place: Place
    count: Count | None
    forms: tuple[Form, ...]
    index: str  # the key of `i`
    distinct: Place | None = None
    edges: Mapping[Condition, Place] = field(default_factory=dict)

    @property
    def is_directed(self) -> bool:
        return Condition.DIRECTED in self.edges

    @cached_property
    def local(self) -> frozenset[str]:
        """The variables that change from one of its values to the next."""
        fields = [each for form in self.forms for each in form.fields] if self.count else []
        counts = [part.count for each in fields for part in parts(each.item) if isinstance(part, Repeat)]
        drawn = variables(*(count.size for count in counts if count.drawn))
        return drawn | {self.index, *(each.key for each in fields)}


@dataclass(frozen=True, eq=False)
class Block:
    place: Place
    count: Count
    body: "Body"


Body: TypeAlias = Sequence[Line | Block]


@dataclass(frozen=True, eq=False)
class Description:
    body: Body
    variables: Mapping[str, Values]  # that something refers to, in the order in which they are set
    counts: frozenset[str]  # those of them that make the input longer
    needs: Sequence[Need]
    least: int = 0  # cells, in its smallest input
    most: int = 0  # and in the largest that is made


def parts(item: Values | Repeat) -> Iterator[Values | Repeat]:
    """It, and what it repeats."""
    yield item
    if isinstance(item, Repeat):
        yield from parts(item.item)


def subject(field: Field, rule: Rule) -> Values | Repeat:
    return field.item.item if rule.inside and isinstance(field.item, Repeat) else field.item


def statements(body: Body) -> Iterator[Line | Block]:
    for each in body:
        yield each
        if isinstance(each, Block):
            yield from statements(each.body)


def all_fields(body: Body) -> list[Field]:
    lines = [each for each in statements(body) if isinstance(each, Line)]
    return [field for line in lines for form in line.forms for field in form.fields]


def write(body: Body, tree: Tree) -> str:
    return "".join(_written(body, tree))


def _written(body: Body, tree: Tree) -> Iterator[str]:
    for statement, entries in zip(body, tree, strict=True):
        if isinstance(statement, Block):
            yield from (write(statement.body, each) for each in entries)
        elif any(_is_list(each.item) for form in statement.forms for each in form.fields):
            yield "".join([" ".join(filter(None, map(_spelled, row[1:]))) + "\n" for row in entries])
        else:
            layouts = [" ".join(["%s"] * len(form.fields)) + "\n" for form in statement.forms]
            yield "".join([layouts[row[0]] % row[1:] for row in entries])


def _is_list(item: Values | Repeat) -> bool:
    return isinstance(item, Repeat) and not item.is_word


def _spelled(value: Value) -> str:
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def uses(item: Values | Repeat) -> frozenset[str]:
    """The variables that it depends on."""
    if isinstance(item, Values):
        return item.uses
    return (item.count.drawn.uses if item.count.drawn else variables(item.count.size)) | uses(item.item)
