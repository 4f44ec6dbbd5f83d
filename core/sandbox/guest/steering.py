"""Runs a generator with its random draws steered, or replayed. It is itself a program for the sandbox.

Standard input is a request. The output is the generator's, and then a line with what it drew.
"""

import io
import json
import math
import random
import sys
from collections.abc import Callable
from typing import Any

FILE = "generator.py"
ATTEMPTS, RECORDED, UNIT = 40, 3000, 2**30
HABITS = ["SIMPLE"] * 4 + ["UNIFORM"] * 3 + ["MAGNITUDES", "BOUNDS", "FEW", "MOSTLY", "LOW", "HIGH"]
_CHANCE = random.Random()


class TooLarge(BaseException):
    """The generator can't catch it by accident."""


class Page(io.BytesIO):
    room = 0

    def write(self, data: Any) -> int:
        if self.tell() + len(data) > self.room:
            raise TooLarge
        return super().write(data)

    def close(self) -> None:
        pass


def habit(style: str, window: int) -> Callable[[int, int], int]:
    """It is kept for all the draws at one place in the code."""
    chance, few = _CHANCE.random, [_CHANCE.random() for _ in range(_CHANCE.randint(1, 3))]

    def uniform(low: int, high: int) -> int:
        return low + int(chance() * (high - low + 1)) if high - low < 2**40 else _CHANCE.randint(low, high)

    def simple(low: int, high: int) -> int:
        start = max(low, min(-(window // 2), high - window))
        return uniform(start, min(high, start + window))

    def favourite(low: int, high: int, share: float) -> int:
        return low + (high - low + 1) * int(share * UNIT) // UNIT

    habits: dict[str, Callable[[int, int], int]] = {
        "SIMPLE": simple,
        "LOW": lambda low, high: low,
        "HIGH": lambda low, high: high,
        "BOUNDS": lambda low, high: _CHANCE.choice([low, high, min(high, low + 1), max(low, high - 1)]),
        "FEW": lambda low, high: favourite(low, high, _CHANCE.choice(few)),
        "MOSTLY": lambda low, high: favourite(low, high, few[0]) if chance() < 0.8 else uniform(low, high),
        "MAGNITUDES": lambda low, high: uniform(
            low, min(high, low + 2 ** uniform(0, (high - low).bit_length()))
        ),
    }
    return habits.get(style, uniform)


class Steering:
    def __init__(self, request: dict[str, Any], attempt: int) -> None:
        self.request, self.attempt = request, attempt
        self.drawn: dict[int, list[tuple[int, int]]] = {}  # each value, and the simplest that it could be
        self.count = 0
        self.replayed = {int(site): iter(values) for site, values in (request["streams"] or {}).items()}
        self._habits: dict[int, Callable[[int, int], int]] = {}
        size = request["size"]
        small = (20 + 6 * size + 3 * size**2) << max(
            0, attempt - ATTEMPTS // 2
        )  # some inputs are never small
        self.most = (
            10 * RECORDED
            if request["streams"] is not None
            else request["cells"]
            if request["scale"]
            else small
        )

    def draw(self, low: int, high: int) -> int:
        frame = sys._getframe(1)
        while frame.f_code.co_filename != FILE and frame.f_back:
            frame = frame.f_back
        site = frame.f_code.co_firstlineno << 20 | frame.f_lasti  # f_lineno is slow to work out
        self.count += 1
        if self.count > self.most:
            raise TooLarge
        if self.request["streams"] is None:
            value = self._steered(site, low, high)
        else:
            value = max(low, min(high, next(self.replayed.get(site, iter(())), 0)))
        if self.count <= RECORDED:
            self.drawn.setdefault(site, []).append((value, max(low, min(high, 0))))
        return int(value)

    def _steered(self, site: int, low: int, high: int) -> int:
        """A first draw is often a count. A loop that draws until it gets something new needs some noise."""
        request, attempt = self.request, self.attempt
        if site in self._habits:
            is_noise = attempt % 2 and _CHANCE.random() < 0.3
            return _CHANCE.randint(low, high) if is_noise else self._habits[site](low, high)
        style = request["style"] if request["style"] and attempt < 4 else _CHANCE.choice(HABITS)
        window = _CHANCE.randint(request["size"] // 2, request["size"]) + attempt // 8
        self._habits[site] = habit(
            "UNIFORM" if high - low == UNIT - 1 and style == "SIMPLE" else style, window
        )
        if str(len(self._habits)) in request["least"]:
            return low
        if request["scale"] == 1:
            return high
        if request["scale"]:
            return min(high, low + int(math.exp(min(700, math.log(high - low + 1) * request["scale"]))))
        is_small = high - low != UNIT - 1 and _CHANCE.random() < attempt / 8
        return (habit("SIMPLE", window) if is_small else self._habits[site])(low, high)


class Steered(random.Random):
    steering: Steering

    def seed(self, *arguments: Any, **named: Any) -> None:
        pass

    def random(self) -> float:
        return self.steering.draw(0, UNIT - 1) / UNIT

    def getrandbits(self, count: int, /) -> int:
        return self.steering.draw(0, 2**count - 1)

    def _randbelow(self, count: int) -> int:
        return self.steering.draw(0, count - 1)

    def randint(self, a: int, b: int) -> int:
        return self.steering.draw(a, b) if type(a) is type(b) is int and a <= b else super().randint(a, b)

    def shuffle(self, x: Any) -> None:
        x[:] = self.sample(x, len(x))

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        """With a draw for each, and none thrown away, so that any habit ends."""
        if counts is not None:
            population = [each for each, count in zip(population, counts, strict=True) for _ in range(count)]
        if not 0 <= k <= len(population):
            raise ValueError("Sample larger than population or is negative")
        moved: dict[int, int] = {}
        for at in range(k):
            other = at + self._randbelow(len(population) - at)
            moved[at], moved[other] = moved.get(other, other), moved.get(at, at)
        return [population[moved[at]] for at in range(k)]


def generated(code: Any, request: dict[str, Any], attempt: int) -> bytes | None:
    Steered.steering, page = Steering(request, attempt), Page()
    page.room = (30 if request["scale"] else 12) * Steered.steering.most + 200
    sys.stdin, sys.stdout = io.StringIO(f"{request['seed']}\n"), io.TextIOWrapper(page, "utf-8", newline="\n")
    try:
        try:
            exec(code, {"__name__": "__main__"})
        except SystemExit as ending:
            if ending.code:
                raise
        sys.stdout.flush()
    except (TooLarge, MemoryError):
        return None
    finally:
        page.room = sys.maxsize
    return page.getvalue()


def main() -> None:
    request, out, steered = json.load(sys.stdin), sys.stdout.buffer, Steered()
    _CHANCE.seed(request["seed"])
    vars(random).update({name: getattr(steered, name) for name in random.__all__ if hasattr(steered, name)})
    vars(random).update(Random=Steered, SystemRandom=Steered)
    sys.argv = [FILE, str(request["seed"])]
    attempts = 1 if request["streams"] is not None else 2 if request["scale"] else ATTEMPTS
    try:
        code = compile(request["source"], FILE, "exec")
        text = next(filter(None, (generated(code, request, each) for each in range(attempts))), b"")
        steering = Steered.steering
        result: dict[str, Any] = {"drawn": steering.drawn if steering.count <= RECORDED else {}}
    except BaseException as error:
        line, trace = getattr(error, "lineno", 0), error.__traceback__
        while trace:
            line, trace = (
                trace.tb_lineno if trace.tb_frame.f_code.co_filename == FILE else line,
                trace.tb_next,
            )
        text, result = b"", {"error": f"{type(error).__name__}: {error}"[:200], "line": line}
    out.write(text + b"\n" + json.dumps(result).encode())
    out.flush()


main()
