"""Simpler inputs like a given one. An edit changes a count or some values, and the rest is made to follow."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

from core.description.arithmetic import evaluate, variables
from core.description.cells import arranged
from core.description.domain import Domain
from core.description.simpler import MOST_SINGLES, cuts, lowered, patches
from core.description.syntax import (
    Block,
    Body,
    Condition,
    Count,
    Description,
    Line,
    Repeat,
    Row,
    Rule,
    Scope,
    Tree,
    Value,
    Values,
    all_fields,
    parts,
)

__all__: list[str] = []

MOST_ROUNDS = 6  # of a block or a run, in which a count is cut


@dataclass(frozen=True)
class Edit:
    """A site is a place in the description. Its stream is all the values that the input has for it."""

    site: Values | None = None
    patch: Mapping[int, Value] = field(default_factory=dict)  # new values, by their places in the stream
    at: int | None = None  # if the patch lowers a count: the first of the entries that go
    swap: Mapping[Value, Value] = field(default_factory=dict)  # at every site that nothing depends on


def edits(description: Description, tree: Tree) -> list[Edit]:
    """The boldest first. Few are sure to keep the input valid."""
    survey = _Rewrite(description, Edit())
    survey.body(description.body, tree)
    found, free = [], []
    for site, stream in survey.streams.items():
        first = survey.domains[site]
        if site in survey.sizes:
            for place, value in enumerate(stream[:MOST_ROUNDS]):
                options = cuts(value // first.step, first.at(first.simplest) // first.step)
                found += [Edit(site, {place: value - less * first.step}, at) for less, at in options]
    for site, stream in survey.streams.items():
        simplest = survey.domains[site].at(survey.domains[site].simplest)
        found += [Edit(site, each) for each in patches(stream, simplest)]
        free += [] if site in survey.sizes else [set(stream)]
    shared = {each for at, own in enumerate(free) for other in free[:at] for each in own & other}
    numbers = sorted((each for each in shared if isinstance(each, int)), key=abs, reverse=True)
    return found + [Edit(swap={each: new}) for each in numbers[:MOST_SINGLES] for new in lowered(each, 1)]


def edited(description: Description, tree: Tree, edit: Edit) -> Tree:
    return _Rewrite(description, edit).body(description.body, tree)


@dataclass(frozen=True)
class _Cut:
    """A variable has just lost the numbers, and the entries, from `at` on."""

    key: str
    at: int
    less: int
    first: int  # the number of the first entry: 0 or 1

    def has(self, number: Value) -> bool:
        return isinstance(number, int) and 0 <= number - self.first - self.at < self.less

    def renumbered(self, number: int) -> int:
        start = self.first + self.at
        return number if number < start else max(number - self.less, start - 1, self.first)


class _Rewrite:
    def __init__(self, description: Description, edit: Edit) -> None:
        self.description, self.edit = description, edit
        self.scope: Scope = {}
        self.streams: dict[Values, list[Value]] = {}
        self.domains: dict[Values, Domain] = {}  # the first of each site
        self.sizes: set[Values] = set()  # the sites that something depends on
        self._cut: _Cut | None = None
        self._setters: dict[str, Callable[[int], None]] = {}

    def body(self, body: Body, tree: Tree) -> Tree:
        new: Tree = []
        for statement, entries in zip(body, tree, strict=True):
            if isinstance(statement, Block):
                new.append(
                    [self.body(statement.body, each) for each in self._fitted(statement.count, entries)]
                )
            else:
                new.append(self._run(statement, entries))
        return new

    def _run(self, line: Line, rows: Sequence[Row]) -> list[Row]:
        if line.count:
            rows = self._fitted(line.count, self._surviving(line, rows))
        new: list[Row] = []
        for index, *values in rows:
            self.scope[line.index] = len(new) + 1
            fields = line.forms[index].fields
            own = [
                self._item(line, each.key, each.item, old, each.rules)
                for each, old in zip(fields, values, strict=True)
            ]
            new.append((index, *own))
            for at, each in enumerate(fields, 1) if line.count is None else ():
                self._setters[each.key] = partial(_set, new, at)
        if line.count and (line.distinct or Condition.SIMPLE in line.edges):
            new = _without_repeats(line, new)
        if line.count and isinstance(key := line.count.size, str) and key in self._setters:
            self.scope[key] = len(new)  # a graph that loses a vertex loses edges too
            self._setters[key](len(new))
        return new

    def _surviving(self, line: Line, rows: Sequence[Row]) -> Sequence[Row]:
        """Without the lines that are about a number that was cut. A cut vertex merges with a neighbour."""
        cut, first = self._cut, line.forms[0].fields[0].item
        if not (cut and isinstance(first, Values) and cut.key in first.uses):
            return rows
        if line.edges:
            return _contracted(rows, cut)
        return (
            [row for row in rows if not cut.has(row[1])]
            if line.forms[0].fields[0].rules or line.distinct
            else rows
        )

    def _fitted(self, count: Count, entries: Sequence[Value]) -> Sequence[Value]:
        if count.drawn:
            self._value(str(count.size), count.drawn, len(entries))
        size, cut = max(0, evaluate(count.size, self.scope)), self._cut
        surplus = len(entries) - size
        if surplus <= 0:
            return entries
        at = min(size, cut.at * surplus // cut.less) if cut and cut.key in variables(count.size) else size
        return [*entries[:at], *entries[at + surplus :]]

    def _item(
        self, line: Line, key: str, item: Values | Repeat, old: Value, rules: Sequence[Rule] = ()
    ) -> Value:
        if isinstance(item, Values):
            return self._value(key, item, old)
        cut, cells = self._cut, []
        if rules and cut and isinstance(item.item, Values) and cut.key in item.item.uses:
            old = [each for each in old if not cut.has(each)]  # as a permutation must
        for position, each in enumerate(self._fitted(item.count, old), 1):
            if line.count is None:
                self.scope[line.index] = position
            cells.append(self._item(line, "", item.item, each))
        totals = [each for each in rules if each.condition is Condition.SUM and (each.each or not line.count)]
        if (
            totals
            and isinstance(item.item, Values)
            and (domain := Domain(item.item, self.scope)).size
            and cells
        ):
            cells = arranged(
                cells, len(cells), totals, domain, self.scope, Random(0)
            )  # the rest make up for it
        return "".join(cells) if item.is_word else tuple(cells)

    def _value(self, key: str, site: Values, old: Value) -> Value:
        edit, stream, is_size = (
            self.edit,
            self.streams.setdefault(site, []),
            key in self.description.variables,
        )
        domain = Domain(site, self.scope) if site.uses or site not in self.domains else self.domains[site]
        new = edit.patch.get(len(stream), old) if site is edit.site else old
        if is_size:
            self.sizes.add(site)
        if site is edit.site and edit.at is not None:
            self._cut = (
                _Cut(key, edit.at, old - new, _first_number(self.description, key)) if new != old else None
            )
        elif (
            self._cut
            and self._cut.key in site.uses
            and isinstance(old, int)
            and key not in self.description.counts
        ):
            new = self._cut.renumbered(old)
        elif not is_size:
            new = edit.swap.get(new, new)
        if domain.size and (site.decimals or new not in domain):  # a decimal keeps its places
            new = domain.at(domain.index(new))
        self.domains.setdefault(site, domain)
        stream.append(old)
        self.scope[key] = new
        return new


def _first_number(description: Description, key: str) -> int:
    """Whether what the variable bounds is numbered from 0 or from 1."""
    items = [part for field in all_fields(description.body) for part in parts(field.item)]
    counts = [description.variables[each] for each in description.counts]
    bounded = [each for each in items if isinstance(each, Values) and key in each.uses and each not in counts]
    return int(all(low != 0 for each in bounded for low, _ in each.ranges))


def _set(rows: list[Row], at: int, value: int) -> None:
    rows[0] = (*rows[0][:at], value, *rows[0][at + 1 :])


def _contracted(edges: Sequence[Row], cut: _Cut) -> list[Row]:
    merged: dict[int, int] = {}

    def find(vertex: int) -> int:
        while vertex in merged:
            merged[vertex] = vertex = merged.get(merged[vertex], merged[vertex])
        return vertex

    kept = []
    for edge in edges:
        a, b = find(edge[1]), find(edge[2])
        if a != b and (cut.has(a) or cut.has(b)):
            merged.update({b: a} if cut.has(b) else {a: b})
        else:
            kept.append(edge)
    moved = [(form, find(a), find(b), *rest) for form, a, b, *rest in kept]
    return [each for each in moved if not (cut.has(each[1]) or cut.has(each[2]))]


def _without_repeats(line: Line, rows: list[Row]) -> list[Row]:
    def mark(row: Row) -> object:
        if Condition.SIMPLE not in line.edges:
            return row
        return row[1:3] if line.is_directed else frozenset(row[1:3])

    unique = {mark(row): row for row in rows if Condition.SIMPLE not in line.edges or row[1] != row[2]}
    return list(unique.values())
