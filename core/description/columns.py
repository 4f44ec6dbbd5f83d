"""Draws the values of one field, for many lines at once. None stands for a value that can't be had."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from core.description.arithmetic import combine, evaluate
from core.description.cells import arranged, in_order
from core.description.domain import Domain
from core.description.drawing import Drawing, Unmet
from core.description.habits import Habit, different, drawn
from core.description.patterns import maze, patterned
from core.description.syntax import (
    ALL_DIFFERENT,
    Count,
    Field,
    Line,
    Repeat,
    Rule,
    Scope,
    Value,
    Values,
    uses,
)

__all__: list[str] = []

ROUNDS = 30  # of drawing again the words that came twice
DEPENDENT = 3  # times the work, for a value whose bounds are its line's own


@dataclass(frozen=True)
class Columns:
    drawing: Drawing
    line: Line
    count: int  # of values
    cells: int  # that each may take
    scopes: list[Scope] | None = None  # what each has of its own, if anything depends on that

    def of_field(self, field: Field) -> list[Value]:
        item, rules = field.item, field.rules
        inside, outside = [each for each in rules if each.inside], [each for each in rules if not each.inside]
        if isinstance(item, Values):
            is_count = field.key in self.drawing.description.counts
            return self.values(self._capped(item) if is_count else item, outside)
        found = self._repeats(item, inside)
        for _ in range(ROUNDS) if _must_differ(outside) and self.scopes is None else ():
            found = list(dict.fromkeys(found))
            if len(found) == self.count:
                break
            self.drawing.draw_uniformly()
            found += replace(self, count=self.count - len(found), cells=self.cells + 12)._repeats(
                item, inside
            )
        if len(found) < self.count:
            raise Unmet(outside[0].place)
        return found if None in found else in_order(found, outside)

    def items(self, item: Values | Repeat, rules: Sequence[Rule], width: int) -> list[Value]:
        """Of a list or a word, or of a grid's lists one after another."""
        if isinstance(item, Values):
            return self.values(item, rules, width)
        return self.of_field(Field("", "", item, tuple(replace(each, inside=False) for each in rules)))

    def values(self, values: Values, rules: Sequence[Rule] = (), width: int = 1) -> list[Value]:
        drawing, varies = self.drawing, self._varies(values)
        drawing.spend(self.count * (DEPENDENT if varies else 1), values.place)
        habit = drawing.habit(values)
        if varies:  # but for their order, its conditions are left to chance
            habit = Habit() if _must_differ(rules) else habit
            found = [
                drawn(habit, each, drawing.rng, 1)[0] if each else None for each in self._domains(values)
            ]
            return found if None in found else in_order(found, rules)
        domain = Domain(values, drawing.scope)
        if self.count and domain.size < (self.count if _must_differ(rules) else 1):
            if rules:
                raise Unmet(rules[0].place)
            return [None] * self.count
        if not self.count:
            return []
        found = (different if _must_differ(rules) else drawn)(habit, domain, drawing.rng, self.count)
        is_grid = 2 < width < self.count - width and self.count % width == 0
        if drawing.plan.has_patterns and is_grid and domain.size > 1 and not _must_differ(rules):
            found = maze(found, width, domain, drawing.rng)
        return arranged(found, width, rules, domain, drawing.scope, drawing.rng) if rules else found

    def within(self, values: Values, given: list[int]) -> list[Value]:
        """Values that were built elsewhere, as far as they are allowed."""
        if self._varies(values):
            pairs = zip(given, self._domains(values), strict=True)
            return [each if domain and each in domain else None for each, domain in pairs]
        domain = Domain(values, self.drawing.scope)
        allowed = domain.plain or domain
        if domain.plain and domain.step == 1 and given and min(given) in allowed and max(given) in allowed:
            return given
        return [each if each in allowed else None for each in given]

    def joined(self, item: Repeat, cells: Sequence[Value], rules: Sequence[Rule]) -> Value:
        if None in cells:
            return None
        if not item.is_word:
            return tuple(cells)
        is_grid = self.line.count and not item.count.drawn
        if self.drawing.plan.has_patterns and isinstance(item.item, Values) and not (rules or is_grid):
            cells = patterned(cells, item.item.words, self.drawing.rng)
        return "".join(cells)

    def _varies(self, item: Values | Repeat) -> bool:
        return self.scopes is not None and bool(uses(item) & self.line.local)

    def _whole_scopes(self) -> list[Scope | None]:
        return [None if None in each.values() else self.drawing.scope | each for each in self.scopes or ()]

    def _domains(self, values: Values) -> list[Domain | None]:
        domains = (each and Domain(values, each) for each in self._whole_scopes())
        return [each if each and each.size else None for each in domains]

    def _repeats(self, item: Repeat, rules: Sequence[Rule]) -> list[Value]:
        lengths = self._lengths(item.count)
        sizes = [each or 0 for each in lengths]
        self.drawing.spend(0 if sum(sizes) < 10**6 else sum(sizes) // 2, item.count.place)
        scopes = None
        if self._varies(item.item):
            scopes = [
                scope for scope, size in zip(self.scopes or (), sizes, strict=True) for _ in range(size)
            ]
        longest, cuts = max(sizes, default=0), list(pairwise([0, *accumulate(sizes)]))
        inner = replace(self, count=sum(sizes), cells=max(1, self.cells // max(1, longest)), scopes=scopes)
        if by_line := [each for each in rules if each.each]:
            lines = (
                replace(inner, count=stop - start, scopes=scopes and scopes[start:stop])
                for start, stop in cuts
            )
            runs = [each.items(item.item, by_line, each.count) for each in lines]
        else:
            flat = inner.items(item.item, rules, longest)
            runs = [flat[start:stop] for start, stop in cuts]
        return [
            None if length is None else self.joined(item, run, rules)
            for length, run in zip(lengths, runs, strict=True)
        ]

    def _lengths(self, count: Count) -> list[Value]:
        if count.drawn:
            lengths = self.values(self._capped(count.drawn))
            for scope, length in zip(self.scopes or (), lengths, strict=False):
                scope[str(count.size)] = length
        elif self.scopes is not None:
            lengths = [None if each is None else evaluate(count.size, each) for each in self._whole_scopes()]
        else:
            lengths = [evaluate(count.size, self.drawing.scope)] * self.count
        return [None if each is None or each < 0 else each for each in lengths]

    def _capped(self, values: Values) -> Values:
        """A length that is drawn for each line stays within the plan."""
        plan = self.drawing.plan
        reach = self.drawing.scaled(self.cells - 1) if plan.scale else min(self.cells, plan.size)
        most = combine("+", combine("min", *(low for low, _ in values.ranges)), max(0, reach))
        return replace(values, ranges=tuple((low, combine("min", high, most)) for low, high in values.ranges))


def _must_differ(rules: Sequence[Rule]) -> bool:
    return any(each.condition in ALL_DIFFERENT for each in rules)
