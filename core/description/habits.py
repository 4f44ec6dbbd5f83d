"""Ways of drawing values. Uniform draws reveal little: bugs live at bounds and among repeats."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from core.description.domain import Domain
from core.description.syntax import Value

__all__: list[str] = []


class Style(Enum):
    UNIFORM = auto()
    SIMPLE = auto()  # near 0
    LOW = auto()
    HIGH = auto()
    NEAR_HIGH = auto()
    BOUNDS = auto()
    FEW = auto()  # one to three values, again and again
    MAGNITUDES = auto()  # as many of one digit as of nine
    MOSTLY = auto()  # one value and a few others: sparse and dense grids
    ASCENDING = auto()
    DESCENDING = auto()


MARKS = 4  # so few values are all near each other, and it is their shares that should vary
_WEIGHTS = dict.fromkeys(Style, 2) | {Style.UNIFORM: 6, Style.SIMPLE: 5, Style.MOSTLY: 4}
_WEIGHTS |= dict.fromkeys((Style.LOW, Style.HIGH, Style.ASCENDING, Style.DESCENDING), 1)


@dataclass(frozen=True)
class Habit:
    """It is kept for all the values of one field."""

    style: Style = Style.UNIFORM
    window: int = 5  # how far "near" is
    favourites: tuple[float, ...] = (0.0,)  # as shares of the domain
    density: float = 0.8  # of the first favourite


def some_habit(rng: Random, window: int, style: Style | None = None) -> Habit:
    style = style or rng.choices(list(_WEIGHTS), list(_WEIGHTS.values()))[0]
    favourites = [rng.random() for _ in range(rng.randint(1, 3))]
    if style is not Style.FEW:
        favourites[0] = rng.choice([0.0, 1.0, favourites[0]])
    return Habit(style, window, tuple(favourites), rng.choice([0.5, 0.7, 0.8, 0.9]))


def drawn(habit: Habit, domain: Domain, rng: Random, count: int) -> list[Value]:
    index = _drawer(habit, domain, rng)
    indexes = [index() for _ in range(count)]
    if habit.style in (Style.ASCENDING, Style.DESCENDING):
        indexes.sort(reverse=habit.style is Style.DESCENDING)
    return domain.all_at(indexes)


def different(habit: Habit, domain: Domain, rng: Random, count: int) -> list[Value]:
    """Fewer, if there aren't so many."""
    count = min(count, domain.size)
    if habit.style in (Style.SIMPLE, Style.LOW, Style.HIGH, Style.NEAR_HIGH) or domain.size <= 4 * count:
        slack = {Style.LOW: 0, Style.HIGH: 0, Style.SIMPLE: habit.window, Style.NEAR_HIGH: habit.window}
        width = min(domain.size, count + slack.get(habit.style, domain.size))
        centres = {Style.LOW: 0, Style.SIMPLE: domain.simplest}
        start = _window(centres.get(habit.style, domain.size), width, domain.size)
        indexes = [start + each for each in rng.sample(range(width), count)]
    else:
        index = _drawer(habit, domain, rng)
        found = {index() for _ in range(count)}
        while len(found) < count:
            found.add(rng.randrange(domain.size))
        indexes = sorted(found)
        rng.shuffle(indexes)
    if habit.style in (Style.ASCENDING, Style.DESCENDING):
        indexes.sort(reverse=habit.style is Style.DESCENDING)
    return domain.all_at(indexes)


def _window(centre: int, width: int, size: int) -> int:
    return max(0, min(centre - width // 2, size - width))


def _share(size: int, fraction: float) -> int:
    return min(size - 1, size * int(fraction * 2**53) >> 53)


def _drawer(habit: Habit, domain: Domain, rng: Random) -> Callable[[], int]:
    size, random = domain.size, rng.random
    width = min(size, habit.window)

    def uniform() -> int:
        return int(random() * size) if size < 2**40 else rng.randrange(size)

    def among(indexes: list[int]) -> Callable[[], int]:
        return lambda: indexes[int(random() * len(indexes))]

    def magnitude() -> int:
        distance = rng.getrandbits(rng.randint(1, size.bit_length()))
        sides = [domain.simplest + distance, domain.simplest - distance]
        return rng.choice([each for each in sides if 0 <= each < size] or [uniform()])

    is_mark = size <= MARKS < habit.window and habit.style in (Style.SIMPLE, Style.NEAR_HIGH)
    match Style.MOSTLY if is_mark else habit.style:
        case Style.SIMPLE | Style.NEAR_HIGH:
            start = _window(domain.simplest if habit.style is Style.SIMPLE else size, width, size)
            return lambda: start + int(random() * width)
        case Style.LOW:
            return lambda: 0
        case Style.HIGH:
            return lambda: size - 1
        case Style.BOUNDS:
            return among([0, 0, size - 1, size - 1, min(1, size - 1), max(0, size - 2), domain.simplest])
        case Style.FEW:
            return among([_share(size, each) for each in habit.favourites])
        case Style.MAGNITUDES:
            return magnitude
        case Style.MOSTLY:
            usual = _share(size, habit.favourites[0])
            return lambda: usual if random() < habit.density else uniform()
    return uniform
