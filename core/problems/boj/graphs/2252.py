"""줄 세우기 · Lining Up"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import combinations, pairwise
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase
from core.text.markup import quote

__all__: list[str] = []

STATEMENT = (
    "Line up students 1 to N so that M comparisons all hold.\n"
    "**Input** `N M`, then M lines `A B`: A stands somewhere before B.\n"
    "**Output** Any such line, from the front.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 32,000\n"
    "1 ≤ M ≤ 100,000\n"
    "Some order always fits.",
    "비교 결과 M개에 모두 맞게 1번부터 N번까지의 학생을 줄 세워요.\n"
    "**입력** `N M`, 이어서 `A B`가 M줄. A가 B보다 앞에 서야 해요.\n"
    "**출력** 앞에서부터 선 순서. 답이 여럿이면 아무거나\n"
    "**제한**\n"
    "1 ≤ N ≤ 32,000\n"
    "1 ≤ M ≤ 100,000\n"
    "모든 비교에 맞는 순서가 항상 있어요.",
)
SECONDS, MEGABYTES = 2, 128
INPUT = """
N=2..32000 M=1..100000
M lines: 1..N 1..N where acyclic
"""
# The statement doesn't say whether a pair may be compared twice.
TESTED = """
N=2..32000 M=1..min(100000,N*(N-1)/2)
M lines: 1..N 1..N where simple, acyclic
"""
SAMPLES = (("3 2/1 3/2 3", "1 2 3"), ("4 2/4 2/3 1", "4 2 3 1"))
EDGES = ("2 1/2 1", "3 1/3 2", "3 3/1 2/1 3/3 2", "4 3/2 1/3 2/4 3", "5 4/1 3/2 3/3 4/5 4")

Pair = tuple[int, int]


def _line_up(n: int, pairs: Sequence[Pair]) -> list[int]:
    """Of those who may come next, the lowest number does."""
    behind: list[list[int]] = [[] for _ in range(n + 1)]
    awaited = [0] * (n + 1)
    for front, back in pairs:
        behind[front].append(back)
        awaited[back] += 1
    ready = [student for student in range(1, n + 1) if not awaited[student]]
    line = []
    while ready:
        line.append(heappop(ready))
        for back in behind[line[-1]]:
            awaited[back] -= 1
            if not awaited[back]:
                heappush(ready, back)
    return line


def solve(n: int, m: int, pairs: Sequence[Pair]) -> Rows:
    return [_line_up(n, pairs)]


def check(words: Sequence[str], n: int, m: int, pairs: Sequence[Pair]) -> Message | None:
    if len(words) != n:
        return phrase(
            "The line must have {n:student|students}, but the output has {count:word|words}.",
            "학생 {n:,}명을 모두 한 번씩 출력해야 하는데, 출력한 값은 {count:,}개예요.",
            n=n,
            count=len(words),
        )
    # Words are looked up, since int() takes "1_0" and "３", and fails on very long numbers.
    students = {str(student): student for student in range(1, n + 1)}
    places: dict[int, int] = {}
    for place, word in enumerate(words, 1):
        if word not in students:
            return phrase(
                "Word {place} of the output, {word}, is no student's number from 1 to {n}.",
                "{place:번째}로 출력한 값({word})은 학생 번호가 아니에요. 번호는 1부터 {n}까지예요.",
                place=place,
                word=quote(word),
                n=n,
            )
        if (first := places.setdefault(students[word], place)) != place:
            return phrase(
                "Student {student} stands in the line twice, in places {first} and {place}.",
                "{student}번 학생이 {first:번째}와 {place:번째}에 두 번 나와요.",
                student=students[word],
                first=first,
                place=place,
            )
    for line, (front, back) in enumerate(pairs, 2):
        if places[front] > places[back]:
            return phrase(
                "Line {line} of the input puts student {front} before student {back},"
                " but the output has {back} first.",
                "입력의 {line:번째} 줄에 따르면 {front}번 학생이 {back}번 학생보다 앞에 서야 하는데,"
                " 출력에서는 뒤에 있어요.",
                line=line,
                front=front,
                back=back,
            )
    return None


def show(n: int, m: int, pairs: Sequence[Pair]) -> Message:
    line = _line_up(n, pairs)
    waiting = {back for _, back in pairs}
    last = next(student for student in reversed(line) if student in waiting)
    return phrase(
        "Nobody has to stand before {free}, so the line can start there. Anyone else joins once all who"
        " must be ahead are in it: student {last} waits for {awaited}.",
        "{free}번 학생은 앞에 서야 하는 사람이 없어서 맨 앞에 설 수 있어요. 나머지는 자기 앞에 설 학생이"
        " 모두 선 다음에 서요. 예를 들어 {last}번 학생은 {awaited}번 학생을 기다려요.",
        free=listed(student for student in line if student not in waiting),
        last=last,
        awaited=listed(sorted({front for front, back in pairs if back == last})),
    )


def generate(rng: Random, size: int) -> Rows:
    """Enough pairs for the students, or nearly any order would be right."""
    n = rng.randint(3, size + 3)
    possible = list(combinations(rng.sample(range(1, n + 1), n), 2))
    m = rng.randint(n - 1, min(2 * n, len(possible)))
    return [(n, m), *rng.sample(possible, m)]


def largest(rng: Random) -> Iterator[Rows]:
    line = rng.sample(range(1, 32001), 32000)
    places: set[Pair] = set()
    while len(places) < 100000:
        a, b = rng.randrange(32000), rng.randrange(32000)
        if a != b:
            places.add((min(a, b), max(a, b)))
    yield [(32000, 100000), *((line[a], line[b]) for a, b in rng.sample(sorted(places), 100000))]
    yield [(32000, 31999), *rng.sample(list(pairwise(line)), 31999)]
