"""계단 오르기 · Climbing Stairs"""

from collections.abc import Sequence

from core.model.problem import Failure
from core.onefile.parts import Slip, listed
from core.text.language import Message, phrase

__all__: list[str] = []

SECONDS, MEGABYTES = 1, 128
INPUT = """
N=1..300
N lines: 1..10000
"""
SAMPLES = (("6/10/20/15/25/10/20", "75"),)
EDGES = ("1/7", "2/1/2", "3/9/9/1")


def _climb(scores: Sequence[int]) -> tuple[int, list[int]]:
    """The best score, and its stairs. A stair is reached by a jump, or by a jump and then a step."""
    best: list[tuple[int, list[int]]] = [(0, [])]
    for stair, score in enumerate(scores, 1):
        total, taken = best[max(0, stair - 2)]
        ways = [(total + score, [*taken, stair])]
        if stair > 1:
            total, taken = best[max(0, stair - 3)]
            ways.append((total + scores[stair - 2] + score, [*taken, stair - 1, stair]))
        best.append(max(ways))
    return best[-1]


def solve(n: int, scores: Sequence[int]) -> int:
    return _climb(scores)[0]


def show(n: int, scores: Sequence[int]) -> Message:
    total, stairs = _climb(scores)
    if len(stairs) == 1:
        return phrase("The only stair to take is {n}.", "{n}번 계단 하나만 밟아요.", n=n)
    return phrase(
        "The stairs to take are {stairs}: {scores} = {total}.",
        "{stairs}번 계단을 밟아요. {scores} = {total}점이에요.",
        stairs=listed(stairs),
        scores=listed((scores[stair - 1] for stair in stairs), " + "),
        total=total,
    )


LESSON = {
    "problem": (
        "Each stair has a score. From the ground you climb one or two stairs at a time, never use three in a"
        " row, and must end on the top one. Collect as much as you can.\n\n"
        "**Input** N, and then each stair's score from the bottom up.\n**Output** The highest total.\n"
        "**Limits**\n1 ≤ N ≤ 300\n1 ≤ score ≤ 10,000\n1 s, 128 MB",
        "계단마다 점수가 있어요. 바닥에서 한 칸이나 두 칸씩 올라가는데, 세 칸을 연달아 밟을 수는 없고"
        " 맨 위 칸은 꼭 밟아야 해요. 모을 수 있는 가장 큰 점수를 구해요.\n\n"
        "**입력** N과, 맨 아래부터 차례로 각 계단의 점수\n**출력** 점수 합의 최댓값\n"
        "**제한**\n1 ≤ N ≤ 300\n1 ≤ 점수 ≤ 10,000\n1초, 128 MB",
    ),
    "hint1": ("Where can you have been just before the top?", "맨 위 칸을 밟기 직전에는 어디에 있었을까요?"),
    "hint2": (
        "If you came from the stair just below, where were you before that?",
        "바로 아래 칸에서 올라왔다면, 그 전에는 어디에 있었을까요?",
    ),
    "hint3": (
        "Work out the best total that ends on each stair, from the bottom up.",
        "각 계단에서 끝날 때의 가장 큰 점수 합을 아래부터 차례로 구해 보세요.",
    ),
    "method": (
        "Let `d[i]` be the best total that ends on stair i, and 0 below the first. It is `s[i]` plus the"
        " larger of `d[i-2]` and `d[i-3] + s[i-1]`.\n\n**Cost** O(N).",
        "`d[i]`는 i번 계단에서 끝나는 가장 큰 합이고, 첫 계단 아래에서는 0이에요. `d[i-2]`와"
        " `d[i-3] + s[i-1]` 중 큰 쪽에 `s[i]`를 더하면 돼요.\n\n**복잡도** O(N)이에요.",
    ),
    "traps": (
        "- N may be 1 or 2.\n- The answer is `d[N]`, even where an earlier entry is larger.",
        "- N이 1이나 2일 수 있어요.\n- 앞에 더 큰 값이 있어도 답은 `d[N]`이에요.",
    ),
}
MISTAKES = (
    Slip(
        "top_left_out",
        lambda n, scores: max(solve(top, scores[:top]) for top in range(1, n + 1)),
        "The top stair may be left out\nIt takes the best total on any stair. The climb must end on the top."
        "\nPrint the top stair's total.",
        "맨 위 칸을 밟지 않아도 됨\n어느 칸에서 끝나든 가장 큰 합을 골라요. 맨 위 칸에서 끝나야 해요."
        "\n맨 위 칸에서 끝나는 점수 합을 출력하세요.",
    ),
    Slip(
        "three_in_a_row",
        lambda n, scores: sum(scores),
        "Three stairs in a row\nIt takes every stair. The total for the stair below may end on two already."
        "\nAfter a single step, go back two stairs, and not one.",
        "세 칸을 연달아 밟음\n모든 계단을 밟고 있어요."
        " 바로 아래 칸까지의 합은 이미 두 칸을 연달아 밟은 것일 수 있어요."
        "\n한 칸 올라온 경우에는 그 앞에서 두 칸을 올라왔어야 해요.",
    ),
    Slip(
        "needs_three",
        lambda n, scores: Failure.CRASH if n < 3 else solve(n, scores),
        "It needs three stairs\nThe first three entries are filled in whatever N is. N may be 1 or 2."
        "\nMake the arrays longer than N, or answer those cases first.",
        "계단이 세 개는 있다고 가정함\nN과 상관없이 처음 세 칸을 채우고 있어요. N은 1이나 2일 수도 있어요."
        "\n배열을 N보다 넉넉하게 잡거나, 그 경우를 먼저 처리하세요.",
    ),
)
