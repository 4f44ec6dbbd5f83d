"""A problem that we don't ship, the largest sum of a run of numbers, with programs for it."""

from itertools import accumulate

import tomli_w

DESCRIPTION = "N=1..2000\nN x -1000..1000"
SAMPLE = {"input": "5\n2 -7 4 -1 3\n", "output": "6\n"}
READS = "n = int(input())\na = list(map(int, input().split()))\n"
RIGHT = (
    READS
    + "best = here = a[0]\nfor x in a[1:]:\n    here = max(x, here + x)\n    best = max(best, here)\nprint(best)\n"
)
ALSO_RIGHT = READS + (
    "low = total = 0\nbest = a[0]\nfor x in a:\n    total += x\n"
    "    best = max(best, total - low)\n    low = min(low, total)\nprint(best)\n"
)
NEVER_NEGATIVE = RIGHT.replace("best = here = a[0]", "best, here = max(0, a[0]), a[0]")
FAILS_THE_SAMPLE = READS + "print(sum(a))\n"


def answer(text):
    count, *numbers = map(int, text.split())
    assert count == len(numbers) and count >= 1 and all(abs(each) <= 1000 for each in numbers)
    return max(max(accumulate(numbers[start:])) for start in range(count))


def problem_file(solutions=(), **more):
    table = {
        "title": "연속합",
        "link": "https://www.acmicpc.net/problem/1912",
        "input": DESCRIPTION,
        "test": [SAMPLE],
    }
    table |= {"solution": [{"language": "python", "code": each} for each in solutions]} | more
    return tomli_w.dumps({key: value for key, value in table.items() if value is not None}).encode()
