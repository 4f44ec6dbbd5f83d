"""퇴사 · Resignation"""

from collections.abc import Sequence

from core.onefile.parts import listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "On each of N days one job is offered, which starts that day, takes T days and pays P. Jobs can't"
    " overlap, and must be done by the end of day N.\n"
    "**Input** N, then `T P` for each day.\n"
    "**Output** The most that can be earned.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 15\n"
    "1 ≤ T ≤ 5\n"
    "1 ≤ P ≤ 1,000",
    "N일 동안 날마다 상담이 하나씩 있어요. 그날 시작해서 T일이 걸리고 P를 받아요. 상담은 겹칠 수 없고"
    " N일째까지 끝나야 해요.\n"
    "**입력** N, 이어서 날마다 한 줄에 `T P`\n"
    "**출력** 최대 수익\n"
    "**제한**\n"
    "1 ≤ N ≤ 15\n"
    "1 ≤ T ≤ 5\n"
    "1 ≤ P ≤ 1,000",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
N=1..15
N lines: 1..5 1..1000
"""
SAMPLES = (
    ("7/3 10/5 20/1 10/1 20/2 15/4 40/2 200", "45"),
    ("10/1 1/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10", "55"),
    ("10/5 10/5 9/5 8/5 7/5 6/5 10/5 9/5 8/5 7/5 6", "20"),
    ("10/5 50/4 40/3 30/2 20/1 10/1 10/2 20/3 30/4 40/5 50", "90"),
)
EDGES = (
    "1/1 7",
    "1/2 7",
    "2/2 7/2 9",
    "3/1 5/5 1/1 5",  # a day off between two jobs
    "3/3 5/1 3/1 3",
    "15" + "/5 1000" * 15,  # the last ones would end far past the table
    "15" + "/1 1000" * 15,
)

Jobs = Sequence[tuple[int, int]]


def _schedule(n: int, jobs: Jobs) -> tuple[int, list[int]]:
    """The most pay, and the days on which its jobs start."""
    best: dict[int, tuple[int, list[int]]] = {n + 1: (0, [])}  # from each day on
    for day in range(n, 0, -1):
        length, pay = jobs[day - 1]
        best[day] = best[day + 1]
        if day + length <= n + 1:
            later, days = best[day + length]
            best[day] = max(best[day], (pay + later, [day, *days]))
    return best[1]


def solve(n: int, jobs: Jobs) -> int:
    return _schedule(n, jobs)[0]


def show(n: int, jobs: Jobs) -> Message:
    total, days = _schedule(n, jobs)
    if not days:
        en, ko = "No consultation can be finished by day {n}.", "{n}일까지 끝낼 수 있는 상담이 없어요."
    elif len(days) == 1:
        en = "Take only the consultation of day {days}, which pays {total}."
        ko = "{days}일에 잡힌 상담만 해요. 이익은 {total:이에요/예요}."
    else:
        en = "Take the consultations of days {days}: {pays} = {total}."
        ko = "{days}일에 잡힌 상담을 해요. 이익은 {pays} = {total:이에요/예요}."
    pays = listed((jobs[day - 1][1] for day in days), " + ")
    return phrase(en, ko, n=n, days=listed(days), pays=pays, total=total)
