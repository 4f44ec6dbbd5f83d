"""사회망 서비스(SNS) · Early Adopters"""

from collections.abc import Iterator, Sequence
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "The friendships of N people form a tree. Choose early adopters so that everyone else has only early"
    " adopters as friends.\n"
    "**Input** N, then N − 1 pairs of friends.\n"
    "**Output** The fewest early adopters.\n"
    "**Limits** 2 ≤ N ≤ 1,000,000\n"
    "People are numbered from 1.",
    "N명의 친구 관계가 트리를 이뤄요. 얼리 어답터가 아닌 사람은 친구가 모두 얼리 어답터여야 해요.\n"
    "**입력** N, 이어서 친구인 두 사람이 N − 1줄\n"
    "**출력** 얼리 어답터 수의 최솟값\n"
    "**제한** 2 ≤ N ≤ 1,000,000\n"
    "사람의 번호는 1부터예요.",
)
SECONDS, MEGABYTES = 3, 256
INPUT = """
N=2..1000000
N-1 lines: 1..N 1..N where tree
"""
SMALL_INPUTS = 200  # programs set up a million lists, whatever N is
SAMPLES = (("8/1 2/1 3/1 4/2 5/2 6/4 7/4 8", "3"), ("9/1 2/1 3/2 4/3 5/3 6/4 7/4 8/4 9", "3"))
EDGES = (
    "2/2 1",
    "4/2 1/3 1/4 1",
    "6/1 2/1 3/1 4/4 5/4 6",
    "6/1 2/2 3/3 4/4 5/5 6",
    "7/1 2/1 3/1 4/2 5/3 6/4 7",
)
KEPT = {"c4a76f84": "403425"}

Friends = tuple[int, int]


def _adopters(n: int, edges: Sequence[Friends]) -> dict[int, int]:
    """Each with the friend who needs them. Leaves are plucked, and one who is no adopter makes one."""
    degree = [0] * (n + 1)
    friends = [0] * (n + 1)  # the XOR of those left, which for a leaf is its one friend
    for a, b in edges:
        degree[a] += 1
        degree[b] += 1
        friends[a] ^= b
        friends[b] ^= a
    adopters: dict[int, int] = {}
    for person in range(1, n + 1):
        leaf = person
        while degree[leaf] == 1:
            friend = friends[leaf]
            degree[leaf] = 0
            degree[friend] -= 1
            friends[friend] ^= leaf
            if leaf not in adopters:
                adopters[friend] = leaf
            leaf = friend
    return adopters


def solve(n: int, edges: Sequence[Friends]) -> int:
    return len(_adopters(n, edges))


def show(n: int, edges: Sequence[Friends]) -> Message:
    adopters = _adopters(n, edges)
    chosen = sorted(adopters)
    if len(chosen) == 1:
        return phrase(
            "Person {person} is everyone else's only friend, so that one early adopter is enough.",
            "다른 사람은 모두 {person}번과만 친구라서, {person}번 한 명만 얼리 아답터이면 돼요.",
            person=chosen[0],
        )
    return phrase(
        "It is enough that {chosen} are early adopters."
        " Fewer won't do, as each of these separate pairs of friends needs one: {pairs}.",
        "{chosen}번이 얼리 아답터이면 돼요."
        " 서로 겹치지 않는 친구 {count:,}쌍({pairs})마다 한 명은 필요해서 더 줄일 수 없어요.",
        chosen=listed(chosen),
        count=len(chosen),
        pairs=listed(f"{person}–{adopters[person]}" for person in chosen),
    )


def generate(rng: Random, size: int) -> Rows:
    """Trees of under six people tell few methods apart."""
    n, reach = rng.randint(4, size + 6), rng.choice((2, 4, 30))
    people = rng.sample(range(1, n + 1), n)
    edges = [(people[at], people[rng.randrange(max(0, at - reach), at)]) for at in range(1, n)]
    return [n, *(rng.sample(edge, 2) for edge in rng.sample(edges, n - 1))]


def largest(rng: Random) -> Iterator[Rows]:
    """It is shallow, since BOJ accepts recursive solutions. The middle sizes are deep."""
    n, stride = 1000000, 618033  # which has no factor of n, and so scatters the numbers
    edges = ((int(rng.random() * child), child) for child in range(1, n))
    yield [n, "\n".join(f"{a * stride % n + 1} {b * stride % n + 1}" for a, b in edges)]
