"""The state of one attempt at an input: what is set so far, the habits, and how much work is left."""

import math
from collections.abc import Sequence
from random import Random

from core.description.habits import Habit, some_habit
from core.description.narrowing import narrowed
from core.description.needs import MAX_CELLS, spans_of
from core.description.plans import Plan
from core.description.syntax import Description, Field, Form, Line, Place, Scope, Values, uses

__all__: list[str] = []

STEP = 15  # draws


class Unmet(Exception):
    """This attempt can't meet what stands there."""

    def __init__(self, place: Place) -> None:
        self.place = place


class Drawing:
    def __init__(self, description: Description, plan: Plan, work: int = 0) -> None:
        self.description, self.plan, self.rng = description, plan, Random(plan.seed)
        self.scope: Scope = {}
        self.style = plan.style  # until it fails to meet a condition
        self._habits: dict[object, Habit] = {}
        self.spent, self._most = 0, work or (4 if plan.scale else 1) * MAX_CELLS  # draws, rejected ones too

    def habit(self, values: Values) -> Habit:
        if values.site not in self._habits:
            window = self.rng.choice([2, 3, 5, 10, 2 * self.plan.size + 3]) if self.plan.size else 1
            self._habits[values.site] = some_habit(self.rng, window, self.style)
        return self._habits[values.site]

    def forget_habits(self) -> None:
        self._habits = {}

    def draw_uniformly(self) -> None:
        """For what has to differ from what was drawn."""
        self._habits = dict.fromkeys(self._habits, Habit())

    def fields(self, line: Line, form: Form) -> Sequence[Field]:
        """In the order in which to draw them, and within the bounds that their comparisons set."""
        self.reckon(len(form.fields) * (2 + len(form.comparisons)), line.place)
        if not form.comparisons:
            return form.fields
        own = {each.key for each in form.fields}
        outer = {key: value for key, value in self.scope.items() if key not in own and key not in line.local}
        # A column with a condition is drawn whole, so the others must make room for it.
        order = sorted(form.fields, key=lambda each: not each.rules or bool(uses(each.item) & own))
        return narrowed(
            order if line.count else form.fields, form.comparisons, spans_of(self.description, outer)
        )

    def spend(self, draws: int, place: Place) -> None:
        self.spent += draws
        if self.spent > self._most or draws > 1.1 * MAX_CELLS:
            raise Unmet(place)

    def reckon(self, steps: int, place: Place) -> None:
        """Arithmetic on bounds: most of the work for a small input, and little of it for a large one."""
        self.spend(steps if self.plan.scale else STEP * steps, place)

    def scaled(self, most: int) -> int:
        """From 0 to `most`, by the plan's scale."""
        if self.plan.scale == 1:
            return most
        return min(most, int(math.exp(min(700, math.log(most + 1) * self.plan.scale))))
