"""Makes the values of a list or a grid meet their conditions by building, since few drawn ones would."""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from random import Random

from core.description.arithmetic import evaluate
from core.description.checks import piece, pinned
from core.description.domain import Domain
from core.description.syntax import ALL_DIFFERENT, FALLING, RISING, Condition, Rule, Scope, Value

__all__: list[str] = []


def in_order(cells: list[Value], rules: Sequence[Rule]) -> list[Value]:
    conditions = {rule.condition for rule in rules}
    if conditions & {*RISING, *FALLING}:
        return sorted(cells, reverse=not conditions & {*RISING})
    return cells


def arranged(
    cells: list[Value], width: int, rules: Sequence[Rule], domain: Domain, scope: Scope, rng: Random
) -> list[Value]:
    """Drawn cells, row by row, with as few changes as it takes. Conditions that clash may stay unmet."""
    by_condition, cells = {rule.condition: rule for rule in rules}, in_order(cells, rules)
    grid = _Grid(cells, width, domain, rng, Condition.SYMMETRIC in by_condition)
    is_distinct = any(each in by_condition for each in ALL_DIFFERENT)
    for rule in rules:
        for at in pinned(rule, grid.rows, width, scope):
            if is_distinct and rule.value in cells:
                grid.put(cells.index(rule.value), cells[at])
            grid.put(at, rule.value)
            grid.fixed.update(grid.twins(at))
    counts = {
        rule.value: (evaluate(rule.low, scope), evaluate(rule.high, scope))
        for rule in rules
        if rule.condition is Condition.COUNT
    }
    if whole := by_condition.get(Condition.ONE_PIECE):
        grid.join(whole.value, counts)
    grid.recount(counts)
    if total := by_condition.get(Condition.SUM):
        grid.fixed.update(at for at, each in enumerate(cells) if each in counts)
        grid.add_up(evaluate(total.low, scope), evaluate(total.high, scope), is_distinct, counts)
    return in_order(cells, rules)


class _Grid:
    def __init__(self, cells: list[Value], width: int, domain: Domain, rng: Random, symmetric: bool) -> None:
        self.cells, self.width, self.domain, self.rng = cells, width, domain, rng
        self.rows = len(cells) // width if width else 0
        self.is_symmetric = symmetric and self.rows == width
        self.fixed: set[int] = set()
        self.background: Value = None  # of its one piece, which later changes must leave as it is
        for at in range(len(cells)) if self.is_symmetric else ():
            self.put(at, cells[at])

    def twins(self, at: int) -> set[int]:
        return {at, at % self.width * self.width + at // self.width} if self.is_symmetric else {at}

    def put(self, at: int, value: Value) -> None:
        for each in self.twins(at):
            self.cells[each] = value

    def other_than(self, *unwanted: Value) -> Value:
        """None if there seems to be none."""
        size = self.domain.size
        indexes = [*(self.rng.randrange(size) for _ in range(3)), *range(min(size, len(unwanted) + 1))]
        return next((each for each in map(self.domain.at, indexes) if each not in unwanted), None)

    def join(self, background: Value, counts: dict[Value, tuple[int, int]]) -> None:
        """Ways are cut between the fixed cells, and whatever they don't reach is cleared."""
        cells, self.background = self.cells, background
        anchors = sorted(at for at in self.fixed if cells[at] != background)
        free = [at for at in range(len(cells)) if at not in self.fixed]
        if not (anchors or free) or self.other_than(background) is None:
            return
        anchors = anchors or [self.rng.choice(free) for _ in range(self.rng.randint(1, 3))]
        reached = set(
            piece(cells, self.width, anchors[0], background)[1:]
        )  # a way that is there stays as it is
        for start, goal in pairwise([anchors[0], *(each for each in anchors if each not in reached)]):
            for at in self._way(start, goal):
                if cells[at] == background and at not in self.fixed:
                    self.put(at, self.other_than(background))
        room = len(cells) - max(0, counts.get(background, (0, 0))[0])
        others = [high for value, (_, high) in counts.items() if value != background]
        room = min(room, sum(others)) if len(others) == self.domain.size - 1 else room
        kept = set(piece(cells, self.width, anchors[0], background)[:room])
        for at in free:
            if at not in kept:
                cells[at] = background

    def _way(self, start: int, goal: int) -> list[int]:
        down, across = goal // self.width - start // self.width, goal % self.width - start % self.width
        steps = [self.width] * down + [-self.width] * -down + [1] * across + [-1] * -across
        self.rng.shuffle(steps)
        return list(accumulate(steps, initial=start))

    def recount(self, counts: dict[Value, tuple[int, int]]) -> None:
        """First what there is too much of, and then what there is too little of."""
        if not counts:
            return
        cells, have = self.cells, {value: self.cells.count(value) for value in counts}
        free = [at for at in range(len(cells)) if at not in self.fixed]
        self.rng.shuffle(free)
        if self.background is not None:
            free.sort(key=lambda at: cells[at] == self.background)

        def change(at: int, value: Value) -> None:
            for each in self.twins(at):
                for counted, by in ((cells[each], -1), (value, 1)):
                    if counted in have:
                        have[counted] += by
                cells[each] = value

        for value, (low, high) in counts.items():
            most = (
                self.rng.choice([high, self.rng.randint(max(0, min(low, high)), max(0, high))])
                if have[value] > high
                else high
            )
            for at in free:
                if have[value] <= most:
                    break
                full = [each for each in counts if each == value or have[each] >= counts[each][1]]
                if cells[at] == value:
                    other = self.other_than(*full, self.background)
                    other = self.other_than(*full) if other is None else other
                    change(at, value if other is None else other)
        for value, (low, _) in counts.items():
            for at in free:
                if have[value] >= low:
                    break
                if cells[at] not in counts or have[cells[at]] > counts[cells[at]][0]:
                    change(at, value)

    def add_up(self, low: int, high: int, is_distinct: bool, counted: Collection[Value]) -> None:
        cells, total, domain = self.cells, sum(self.cells), self.domain
        missing = max(low, min(total, high)) - total
        sign, step = (1 if missing > 0 else -1), domain.step
        left, end = abs(missing), domain.at(domain.size - 1 if missing > 0 else 0)
        while end in counted:
            end -= sign * step
        free = (
            [at for at in range(len(cells)) if at not in self.fixed and at == min(self.twins(at))]
            if left
            else []
        )
        self.rng.shuffle(free)
        if is_distinct:  # from the outermost, so that none passes another
            free.sort(key=lambda at: -sign * cells[at])
        for is_even_handed in (True, False):
            limit = end
            for done, at in enumerate(free):
                weight, room = len(self.twins(at)) * step, abs(limit - cells[at]) // step
                wanted = -(-left // weight)
                if is_even_handed:
                    wanted = self.rng.randint(0, min(wanted, 2 * wanted // (len(free) - done)))
                move = min(room, wanted)
                if cells[at] + sign * step * move in domain:
                    self.put(at, cells[at] + sign * step * move)
                    left = max(0, left - move * weight)
                limit = cells[at] - sign * step if is_distinct else end
