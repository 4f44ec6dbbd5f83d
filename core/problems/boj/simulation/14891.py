"""톱니바퀴 · Gears"""

from collections.abc import Sequence
from random import Random

from core.boards.frames import Frame, Look
from core.onefile.parts import Rows, listed
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Four gears in a row have eight teeth each. When one turns a tooth, a neighbour turns the other way if"
    " their touching teeth had different poles before the turn, and so on outwards.\n"
    "**Input** Each gear's teeth, clockwise from the top (0 is N, 1 is S). Then K, and K turns: the gear,"
    " and 1 for clockwise or -1.\n"
    "**Output** The score at the end: 1, 2, 4 and 8 for gears 1 to 4, each if its top tooth is S.\n"
    "**Limits** 1 ≤ K ≤ 100\n"
    "Gears 1 to 4 run from the left, and a gear's third tooth touches the next one's seventh.",
    "톱니가 8개인 톱니바퀴 네 개가 나란히 있어요. 하나를 한 칸 돌리면, 돌리기 전에 맞닿은 극이 달랐던 옆"
    " 바퀴는 반대로 돌고, 그 옆으로도 똑같이 이어져요.\n"
    "**입력** 바퀴마다 12시부터 시계 방향으로 극(0은 N, 1은 S). 이어서 K와, 바퀴 번호와 방향(1 시계, -1"
    " 반시계)이 K줄\n"
    "**출력** 마지막에 12시가 S극인 바퀴의 점수 합. 1~4번이 차례로 1, 2, 4, 8점이에요.\n"
    "**제한** 1 ≤ K ≤ 100\n"
    "바퀴는 왼쪽부터 1~4번이고, 세 번째 톱니가 오른쪽 바퀴의 일곱 번째 톱니와 맞닿아요.",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
4 lines: 8 chars 01
K=1..100
K lines: 1..4 -1|1
"""
SAMPLES = (
    ("10101111/01111101/11001110/00000010/2/3 -1/1 1", "7"),
    ("11111111/11111111/11111111/11111111/3/1 1/2 1/3 1", "15"),
    ("10001011/10000011/01011011/00111101/5/1 1/2 1/3 1/4 1/1 -1", "6"),
    ("10010011/01010011/11100011/01010101/8/1 1/2 1/3 1/4 1/1 -1/2 -1/3 -1/4 -1", "5"),
)
EDGES = (
    "00000000/00000000/00000000/00000000/1/1 1",
    "00100001/01100000/00100001/01000000/1/1 1",  # all four turn, from either end
    "01100000/00100001/01100000/00000001/1/4 1",
    "00000001/00000000/00100001/01000000/1/1 1",  # the last two differ, but the turn stops before them
)
RIGHT, LEFT = 2, 6  # the teeth that touch a neighbour

POLES = {"0": Look("🟦", "N pole", "N극"), "1": Look("🔴", "S pole", "S극")}
TOPS = {"0": Look("🔹", "N on top", "12시가 N극"), "1": Look("⭐", "S on top", "12시가 S극")}

Turns = Sequence[tuple[int, int]]


def _turned(given: Sequence[str], turns: Turns) -> list[str]:
    gears = list(given)
    for number, way in turns:
        # Which gears turn is settled before any of them does.
        first = last = number - 1
        while first > 0 and gears[first - 1][RIGHT] != gears[first][LEFT]:
            first -= 1
        while last < 3 and gears[last][RIGHT] != gears[last + 1][LEFT]:
            last += 1
        for at in range(first, last + 1):
            cut = way if (at + number) % 2 == 0 else -way
            gears[at] = gears[at][cut:] + gears[at][:cut]
    return gears


def _scores(gears: Sequence[str]) -> list[int]:
    return [int(gear[0]) << at for at, gear in enumerate(gears)]


def solve(given: Sequence[str], k: int, turns: Turns) -> int:
    return sum(_scores(_turned(given, turns)))


def show(given: Sequence[str], k: int, turns: Turns) -> Frame:
    gears = _turned(given, turns)
    told = phrase(
        "Each row is a gear after {k:turn|turns}, clockwise from 12 o'clock. They score {scores} = {total}.",
        "{k}번 회전한 뒤의 톱니바퀴를 한 줄에 하나씩, 12시부터 시계 방향으로 그렸어요."
        " {scores} = {total}점이에요.",
        k=k,
        scores=listed(_scores(gears), " + "),
        total=sum(_scores(gears)),
    )
    return Frame(gears, POLES.__getitem__, told, {(at, 0): TOPS[gear[0]] for at, gear in enumerate(gears)})


def generate(rng: Random, size: int) -> Rows:
    """Evenly mixed poles, since a gear of one pole looks the same however it turns."""
    gears = [f"{rng.getrandbits(8):08b}" for _ in range(4)]
    turns = [(rng.randint(1, 4), rng.choice((-1, 1))) for _ in range(rng.randint(1, 2 * size))]
    return [*gears, len(turns), *turns]
