"""텀 프로젝트 · Term Project"""

from collections.abc import Iterator, Sequence
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Each of N students picks one student, perhaps themselves. Those whose picks form a cycle are a team.\n"
    "**Input** The number of cases T. For each, N and then the picks of students 1 to N.\n"
    "**Output** A line for each, with how many are in no team.\n"
    "**Limits** 2 ≤ N ≤ 100,000",
    "학생 N명이 한 명씩을 골라요. 자기 자신을 골라도 돼요. 선택이 사이클을 이루는 학생들만 팀이 돼요.\n"
    "**입력** 테스트 케이스의 수 T. 케이스마다 N과, 1번부터 N번 학생이 고른 번호\n"
    "**출력** 케이스마다 한 줄에 팀에 속하지 못한 학생의 수\n"
    "**제한** 2 ≤ N ≤ 100,000",
)
SECONDS, MEGABYTES = 3, 256
INPUT = """
T=1..100000
T times:
  N=2..100000
  N x 1..N
"""
TESTED = INPUT.replace("T=1..100000", "T=1..20")  # the statement doesn't bound T
SAMPLES = (("2/7/3 1 3 7 3 4 6/8/1 2 3 4 5 6 7 8", "3/0"),)
EDGES = (
    "1/2/2 1",
    "1/2/2 2",
    "1/4/2 3 4 3",
    "1/4/1 1 2 3",
    "3/3/2 3 1/2/1 1/4/2 3 4 4",
)
KEPT = {"38ee5f9e": "99999/99998/0/0/99319"}

Class = tuple[int, Sequence[int]]


def _teams(n: int, choices: Sequence[int]) -> list[list[int]]:
    """A walk along the choices has found a team only if it runs into itself, and not into an earlier walk."""
    walk_of = [0] * (n + 1)
    teams = []
    for start in range(1, n + 1):
        student, walk = start, []
        while not walk_of[student]:
            walk_of[student] = start
            walk.append(student)
            student = choices[student - 1]
        if walk_of[student] == start:
            teams.append(walk[walk.index(student) :])
    return teams


def solve(t: int, classes: Sequence[Class]) -> Rows:
    return [n - sum(map(len, _teams(n, choices))) for n, choices in classes]


def show(t: int, classes: Sequence[Class]) -> Message:
    """The first case in which someone is left out, or else the last."""
    for case in range(1, t + 1):
        n, choices = classes[case - 1]
        teams = _teams(n, choices)
        members = {student for team in teams for student in team}
        if left := [student for student in range(1, n + 1) if student not in members]:
            break
    if len(teams) == 1:
        en = "In case {case}, the choices make one team, {team}."
        ko = "{case:번째} 테스트 케이스에서는 팀이 하나({team}) 생겨요."
    else:
        en = "In case {case}, the choices make {teams:,} teams, such as {team}."
        ko = "{case:번째} 테스트 케이스에서는 팀이 {teams:,}개 생겨요(예: {team})."
    if left:
        en += " Following the choices never leads back to {left}, which leaves {count:student|students} out."
        ko += " {left}번 학생은 선택을 따라가도 자신에게 돌아오지 않아서, {count:,}명이 팀에 속하지 못해요."
    else:
        en += " Everyone's choice leads back to them, so nobody is left out."
        ko += " 누구든 선택을 따라가면 자신에게 돌아와서, 남는 학생이 없어요."
    team = max(teams, key=len)
    shown = listed([*team, team[0]], " → ")
    return phrase(en, ko, case=case, teams=len(teams), team=shown, left=listed(left), count=len(left))


def generate(rng: Random, size: int) -> Rows:
    """All in teams, until some choose anew: that gives several teams with tails."""
    classes = rng.randint(1, 3)
    yield classes
    for _ in range(classes):
        n = rng.randint(2, size + 3)
        choices = rng.sample(range(1, n + 1), n)
        for _ in range(rng.randint(0, n)):
            choices[rng.randrange(n)] = rng.randint(1, n)
        yield n
        yield choices


def largest(rng: Random) -> Iterator[Rows]:
    """Long tails in both directions, one team of all, and a team for each: slow to walk or to clear again."""
    n = 100000
    classes = (
        [*range(2, n + 1), n],
        [2, *range(1, n)],
        [*range(2, n + 1), 1],
        range(1, n + 1),
        rng.choices(range(1, n + 1), k=n),
    )
    yield [len(classes), *(row for choices in classes for row in (n, choices))]
