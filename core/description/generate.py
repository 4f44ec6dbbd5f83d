"""Makes one input as a plan asks. Each count is drawn only from what its conditions can meet."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from core.description.arithmetic import evaluate, span
from core.description.checks import breaches, failed_comparison
from core.description.columns import Columns
from core.description.domain import Domain
from core.description.drawing import Drawing, Unmet
from core.description.habits import drawn
from core.description.needs import MAX_CELLS, cost, may_hold, spans_of
from core.description.rows import draw_rows
from core.description.syntax import (
    Block,
    Body,
    Count,
    Field,
    Line,
    Need,
    Repeat,
    Row,
    Tree,
    Value,
    Values,
    uses,
)

__all__: list[str] = []

Made = TypeVar("Made")

MAX_TIMES = 3000  # that a block is repeated, if its count can be less
ROUND_COST = 300  # draws, for each time round a block
SEARCH_STEPS = 500
TRIES, CHECKED_ROWS = 3, 300  # a short run is checked at once, and drawn again


def generate(drawing: Drawing) -> Tree:
    """It is built to meet the description, but only reading it shows that it does. Raises Unmet."""
    plan = drawing.plan
    cells = plan.cells if plan.scale else 12 + 6 * plan.size + 3 * plan.size**2
    return _Maker(drawing).body(drawing.description.body, cells)


class _Maker:
    def __init__(self, drawing: Drawing) -> None:
        self.drawing, self.description, self.plan = drawing, drawing.description, drawing.plan
        self._budget: list[Need] = []  # on the size of the body that is being made

    def body(self, body: Body, cells: int) -> Tree:
        drawing, outer = self.drawing, self._budget
        known, spans = dict(drawing.scope), spans_of(self.description, drawing.scope)
        size = cost(body, spans)
        cells = max(cells, min(MAX_CELLS, (3 + self.plan.size) * span(size, spans)[0]))
        self._budget = [Need(body[0].place, size, cells)] + [
            Need(each.place, each.count.size, max(MAX_TIMES, span(each.count.size, spans)[0]))
            for each in body
            if isinstance(each, Block)
        ]
        try:
            return [
                self._block(each, cells) if isinstance(each, Block) else self._run(each, cells)
                for each in body
            ]
        finally:
            self._budget, drawing.scope = outer, known

    def _block(self, block: Block, cells: int) -> list[Tree]:
        times = self._count(block.count)

        def once() -> Tree:
            self.drawing.spend(ROUND_COST, block.place)
            self.drawing.forget_habits()
            return self.body(block.body, cells // times)

        return [self._tried(once) for _ in range(times)]

    def _run(self, line: Line, cells: int) -> list[Row]:
        drawing, count = self.drawing, self._count(line.count) if line.count else 1

        def once() -> list[Row]:
            rows = (
                draw_rows(drawing, line, count, cells // max(1, count))
                if line.count
                else [self._single(line, cells)]
            )
            for breach in (
                breaches(self.description, line, rows, drawing.scope) if count <= CHECKED_ROWS else ()
            ):
                raise Unmet(breach.place)
            return rows

        return self._tried(once)

    def _tried(self, make: Callable[[], Made]) -> Made:
        """Again with other habits, if those of the plan can't meet a condition."""
        drawing = self.drawing
        known, style = dict(drawing.scope), drawing.style
        try:
            for _ in range(TRIES - 1):
                with suppress(Unmet):
                    return make()
                drawing.scope, drawing.style = dict(known), None
                drawing.forget_habits()
            return make()
        finally:
            drawing.style = style

    def _single(self, line: Line, cells: int) -> Row:
        drawing, index = self.drawing, self.drawing.rng.randrange(len(line.forms))
        form = line.forms[index]
        for field in drawing.fields(line, form):
            value = drawing.scope[field.key] = self._value(line, field, cells)
            if value is None:
                raise Unmet(line.place)
        if need := failed_comparison(form, drawing.scope):
            raise Unmet(need.place)
        return (index, *(drawing.scope[each.key] for each in form.fields))

    def _value(self, line: Line, field: Field, cells: int) -> Value:
        item = field.item
        if isinstance(item, Repeat):
            length = self._count(item.count)
            self.drawing.spend(length // 2, line.place)
            scopes = [{line.index: at + 1} for at in range(length)] if line.index in uses(item) else None
            columns = Columns(self.drawing, line, length, max(1, cells // max(1, length)), scopes)
            return columns.joined(item, columns.items(item.item, field.rules, length), field.rules)
        if field.rules:
            return Columns(self.drawing, line, 1, 1).of_field(field)[0]
        return self._chosen(field.key, item)

    def _count(self, count: Count) -> int:
        if count.drawn:
            self.drawing.scope[str(count.size)] = self._chosen(str(count.size), count.drawn)
        return max(0, evaluate(count.size, self.drawing.scope))

    def _chosen(self, key: str, values: Values) -> Value:
        domain = Domain(values, self.drawing.scope)
        if not domain.size:
            raise Unmet(values.place)
        wanted = self._wanted(key, values, domain)
        if key not in self.description.variables:
            return domain.at(wanted)
        found = self._nearest(key, domain, wanted)
        if found < wanted and 0 < self.plan.scale < 1:  # the needs may allow more than can be built
            found = self._nearest(key, domain, found // 3)
        return domain.at(found)

    def _wanted(self, key: str, values: Values, domain: Domain) -> int:
        """An index of the domain."""
        drawing, plan, last = self.drawing, self.plan, domain.size - 1
        is_used = key in self.description.variables
        if key in plan.least:
            return 0
        if plan.scale and (is_used or (plan.leads and values.is_whole)):
            number = domain.at(drawing.scaled(last))
            rounded = round(number, min(0, 2 - len(str(abs(number)))))  # so that a size reads well
            return last if plan.scale == 1 else domain.index(rounded)
        if key in self.description.counts or (is_used and drawing.rng.random() < 0.4):
            return min(last, max(drawing.rng.randint(0, plan.size), drawing.rng.randint(0, plan.size // 2)))
        return domain.index(drawn(drawing.habit(values), domain, drawing.rng, 1)[0])

    def _nearest(self, key: str, domain: Domain, wanted: int) -> int:
        """The nearest below, or else above, with which every need may yet hold."""
        needs = [*self.description.needs, *self._budget]

        def unmet(first: int, last: int) -> Need | None:
            self.drawing.reckon(len(needs), domain.values.place)
            spans = spans_of(
                self.description, self.drawing.scope, **{key: (domain.at(first), domain.at(last))}
            )
            return next((each for each in needs if not may_hold(each, spans)), None)

        if not (need := unmet(wanted, wanted)):
            return wanted
        stretches = [(wanted + 1, domain.size - 1), (0, wanted - 1)]
        for _ in range(SEARCH_STEPS):
            if not stretches:
                break
            first, last = stretches.pop()
            if first > last or unmet(first, last):  # so it is passed over whole
                continue
            if first == last:
                return first
            middle = (first + last) // 2
            stretches += sorted([(first, middle), (middle + 1, last)], reverse=first > wanted)
        raise Unmet(need.place)
