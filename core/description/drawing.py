"""The state of one attempt at an input: what is set so far, the habits, and how much work is left."""

import math
from random import Random

from core.description.habits import Habit, some_habit
from core.description.needs import MAX_CELLS
from core.description.plans import Plan
from core.description.syntax import Description, Place, Scope

__all__: list[str] = []


class Unmet(Exception):
    """This attempt can't meet what stands there."""

    def __init__(self, place: Place) -> None:
        self.place = place


class Drawing:
    def __init__(self, description: Description, plan: Plan) -> None:
        self.description, self.plan, self.rng = description, plan, Random(plan.seed)
        self.scope: Scope = {}
        self.style = plan.style  # until it fails to meet a condition
        self._habits: dict[object, Habit] = {}
        self._left = 4 * MAX_CELLS if plan.scale else MAX_CELLS  # draws, the rejected ones too

    def habit(self, site: object) -> Habit:
        if site not in self._habits:
            window = self.rng.choice([2, 3, 5, 10, 2 * self.plan.size + 3]) if self.plan.size else 1
            self._habits[site] = some_habit(self.rng, window, self.style)
        return self._habits[site]

    def forget_habits(self) -> None:
        self._habits = {}

    def draw_uniformly(self) -> None:
        """For what has to differ from what was drawn."""
        self._habits = dict.fromkeys(self._habits, Habit())

    def spend(self, draws: int, place: Place) -> None:
        self._left -= draws
        if self._left < 0 or draws > 1.1 * MAX_CELLS:
            raise Unmet(place)

    def scaled(self, most: int) -> int:
        """From 0 to `most`, by the plan's scale."""
        if self.plan.scale == 1:
            return most
        return min(most, int(math.exp(min(700, math.log(most + 1) * self.plan.scale))))
