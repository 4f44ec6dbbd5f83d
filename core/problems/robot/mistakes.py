"""Ways in which learners get the robot wrong."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from core.boards.grid import Cell
from core.model.problem import Behaviour, Failure, Mistake
from core.problems.robot.rules import Room, ahead, solve

__all__: list[str] = []

ENDLESS = 20_000  # steps; no right run has half as many


@dataclass(frozen=True)
class Solution:
    """A right solution, unless a field is changed."""

    turn: int = -1
    looks_first: bool = False
    turns_before_backing: int = 0
    backs_through_walls: bool = False
    backs: bool = True
    mirrors_start: bool = False

    def __call__(self, room: Room) -> Behaviour:
        cells = [*islice(self.way(room), ENDLESS + 1)]
        return Failure.TIMEOUT if len(cells) > ENDLESS else [str(len(set(cells) - room.walls))]

    def way(self, room: Room) -> Iterator[Cell]:
        cell, cleaned = room.start, {room.start}
        heading = -room.heading if self.mirrors_start else room.heading
        while True:
            yield cell
            ways = [heading + self.turn * (tried + (not self.looks_first)) for tried in range(4)]
            dirty = [
                way for way in ways if (near := ahead(cell, way)) not in room.walls and near not in cleaned
            ]
            if dirty:
                heading, cell = dirty[0], ahead(cell, dirty[0])
            else:
                heading += self.turn * self.turns_before_backing
                cell = ahead(cell, heading + 2)
                is_inside = 0 < cell[0] < room.height - 1 and 0 < cell[1] < room.width - 1
                if not self.backs or not (is_inside if self.backs_through_walls else cell not in room.walls):
                    return
            cleaned.add(cell)


def flood_fill(room: Room) -> Behaviour:
    reached, edge = {room.start}, {room.start}
    while edge := {ahead(cell, way) for cell in edge for way in range(4)} - reached - room.walls:
        reached |= edge
    return [str(len(reached))]


def recursive(room: Room, depth: int = 1000) -> Behaviour:
    count = len(solve(room).cleaned)
    return Failure.CRASH if count > depth else [str(count)] if count < 100 else None


MISTAKES: tuple[Mistake[Room], ...] = (
    Mistake("east_west_swapped", (Solution(mirrors_start=True),)),
    Mistake("turns_right", (Solution(turn=1), Solution(turn=1, mirrors_start=True))),
    Mistake("looks_first", (Solution(looks_first=True),)),
    Mistake("five_turns", (Solution(turns_before_backing=1),)),
    Mistake("backs_through_walls", (Solution(backs_through_walls=True),)),
    Mistake("never_backs", (Solution(backs=False),)),
    Mistake("flood_fill", (flood_fill,)),
    Mistake("deep_recursion", (recursive, partial(recursive, depth=2000)), error="Recursion|StackOverflow"),
)
