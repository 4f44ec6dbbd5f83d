"""Descriptions, each beside a check in plain Python that owes nothing to core.description."""

import re
from fractions import Fraction
from itertools import pairwise

CHECKS = {}
_KOREAN = {
    " lines:": "줄:",
    " times:": "번:",
    " x ": "개 ",
    " chars ": "글자 ",
    " or ": " 또는 ",
    " where ": " 단, ",
    "strongly connected": "강한 연결",
    "one piece": "한 덩어리",
    "distinct": "서로 다름",
    "nondecreasing": "비내림차순",
    "nonincreasing": "비오름차순",
    "increasing": "증가",
    "decreasing": "감소",
    "even": "짝수",
    "odd": "홀수",
    "sum": "합",
    "count": "개수",
    "simple": "단순",
    "connected": "연결",
    "tree": "트리",
    "directed": "방향",
    "acyclic": "사이클 없음",
    "border": "테두리",
    "diagonal": "대각선",
    "symmetric": "대칭",
    "cell": "칸",
    "each": "줄마다",
    "all": "모두",
    "..": "~",
}


def in_korean(description):
    for english, korean in _KOREAN.items():
        description = description.replace(english, korean)
    return description


class Wrong(Exception):
    pass


def must(holds):
    if not holds:
        raise Wrong


def number(word, low, high):
    must(re.fullmatch(r"-?[0-9]+", word) and low <= int(word) <= high)
    return int(word)


class Lines:
    def __init__(self, text):
        self.left = [line.split() for line in reversed(text.splitlines()) if line.strip()]

    def words(self, count=None):
        must(self.left and count in (None, len(self.left[-1])))
        return self.left.pop()

    def numbers(self, *ranges):
        return [number(word, *each) for word, each in zip(self.words(len(ranges)), ranges, strict=True)]

    def one(self, low, high):
        return self.numbers((low, high))[0]

    def many(self, count, low, high):
        return [number(word, low, high) for word in self.words(count)] if count else []

    def rows(self, count, *ranges):
        return [tuple(self.numbers(*ranges)) for _ in range(count)]

    def grid(self, rows, width, low, high):
        return [self.many(width, low, high) for _ in range(rows)]

    def word(self, pattern):
        (word,) = self.words(1)
        must(re.fullmatch(pattern, word))
        return word

    def picture(self, rows, width, signs):
        return [list(self.word(f"[{signs}]{{{width}}}")) for _ in range(rows)]


def is_valid(description, text):
    lines = Lines(text)
    try:
        must(CHECKS[description](lines) is not False)
    except Wrong:
        return False
    return not lines.left


def differ(values):
    return len(set(values)) == len(values)


def rises(values):
    return all(a < b for a, b in pairwise(values))


def flat(grid):
    return [each for row in grid for each in row]


def rim(grid):
    return {*grid[0], *grid[-1], *(row[0] for row in grid), *(row[-1] for row in grid)}


def is_symmetric(grid):
    return grid == [list(column) for column in zip(*grid, strict=True)]


def has_diagonal(grid, value):
    return all(row[at] == value for at, row in enumerate(grid))


def reached(start, edges):
    onward = {}
    for a, b, *_ in edges:
        onward.setdefault(a, []).append(b)
    seen, waiting = {start}, [start]
    while waiting:
        for each in onward.get(waiting.pop(), []):
            if each not in seen:
                seen.add(each)
                waiting.append(each)
    return seen


def backwards(edges):
    return [(b, a) for a, b, *_ in edges]


def is_connected(count, edges, first=1):
    return len(reached(first, edges + backwards(edges))) == count


def is_strong(count, edges):
    return len(reached(1, edges)) == len(reached(1, backwards(edges))) == count


def is_simple(edges, directed=False):
    """A loop is its own reverse, so it comes twice."""
    pairs = [each[:2] for each in edges]
    return differ(pairs) and all(a != b for a, b in pairs) if directed else differ(pairs + backwards(pairs))


def is_acyclic(edges):
    while edges:
        entered = {b for _, b in edges}
        rest = [(a, b) for a, b in edges if a in entered]
        if rest == edges:
            return False
        edges = rest
    return True


def is_one_piece(grid, background):
    cells = {(y, x) for y, row in enumerate(grid) for x, each in enumerate(row) if each != background}
    steps = [((y, x), near) for y, x in cells for near in ((y + 1, x), (y, x + 1)) if near in cells]
    return bool(cells) and reached(min(cells), steps + backwards(steps)) == cells


def checks(description):
    def register(check):
        CHECKS[description] = check

    return register


def on_lists(conditions, holds, low=1, high=50, most=40, least=1):
    def check(lines):
        return holds(lines.many(lines.one(least, most), low, high))

    CHECKS[f"N={least}..{most}\nN x {low}..{high} where {conditions}"] = check


def on_pairs(conditions, holds, high=1000):
    def check(lines):
        return holds(lines.rows(lines.one(1, 400), (1, high), (1, high)))

    CHECKS[f"N=1..400\nN lines: A=1..{high} B=1..{high} where {conditions}"] = check


def on_graphs(conditions, holds):
    def check(lines):
        n, m = lines.numbers((1, 25), (0, 700))
        return holds(n, lines.rows(m, (1, n), (1, n)))

    CHECKS[f"N=1..25 M=0..700\nM lines: A=1..N B=1..N where {conditions}"] = check


def on_trees(conditions, holds):
    def check(lines):
        n = lines.one(1, 500)
        edges = lines.rows(n - 1, (1, n), (1, n))
        return is_connected(n, edges) and holds(edges)

    CHECKS[f"N=1..500\nN-1 lines: A=1..N B=1..N where {conditions}"] = check


def on_grids(conditions, holds, high=2):
    def check(lines):
        return holds(lines.grid(*lines.numbers((1, 20), (1, 20)), 0, high))

    CHECKS[f"N=1..20 M=1..20\nN lines: M x 0..{high} where {conditions}"] = check


def on_squares(conditions, holds, high=1):
    def check(lines):
        n = lines.one(1, 20)
        return holds(lines.grid(n, n, 0, high))

    CHECKS[f"N=1..20\nN lines: N x 0..{high} where {conditions}"] = check


on_lists("even", lambda a: all(each % 2 == 0 for each in a), low=-7)
on_lists("odd, distinct", lambda a: differ(a) and all(each % 2 for each in a), high=79)
on_lists("distinct", differ, high=40)
on_lists("increasing", rises, low=-(10**9), high=10**9)
on_lists("decreasing", lambda a: rises(a[::-1]))
on_lists("nondecreasing", lambda a: a == sorted(a))
on_lists("nonincreasing, sum <= 100", lambda a: a[::-1] == sorted(a) and sum(a) <= 100)
on_lists("sum = 0", lambda a: sum(a) == 0, low=-50)
on_lists("sum = N-1", lambda a: sum(a) == len(a) - 1, low=0)
on_lists("sum > 60, sum < 70", lambda a: 60 < sum(a) < 70)
on_lists("distinct, sum = 30*N", lambda a: differ(a) and sum(a) == 30 * len(a), high=100)
on_lists("odd, sum = 3*N", lambda a: all(each % 2 for each in a) and sum(a) == 3 * len(a))
on_lists("count 9 = 1", lambda a: a.count(9) == 1, low=0, high=9)
on_lists("count 1 >= 2, count 1 <= 3", lambda a: 2 <= a.count(1) <= 3, high=2)
on_lists("count 0 = 1, sum <= N", lambda a: a.count(0) == 1 and sum(a) <= len(a), low=0)
on_lists("distinct, count 7 = 1", lambda a: differ(a) and 7 in a)
on_lists("distinct, cell 1 1 = 1", lambda a: differ(a) and a[0] == 1, high=40)
on_lists("increasing, cell 1 1 = 0", lambda a: rises(a) and a[0] == 0, low=0, high=1000)

on_pairs("distinct", differ, high=20)
on_pairs("A<B", lambda rows: all(a < b for a, b in rows))
on_pairs("A != B", lambda rows: all(a != b for a, b in rows), high=2)
on_pairs("A+B <= 10", lambda rows: all(a + b <= 10 for a, b in rows))
on_pairs("A <= B <= A+3", lambda rows: all(a <= b <= a + 3 for a, b in rows), high=10**9)
on_pairs("A*B <= 5000", lambda rows: all(a * b <= 5000 for a, b in rows), high=10**6)
on_pairs("2*A > 3*B+5", lambda rows: all(2 * a > 3 * b + 5 for a, b in rows))
on_pairs("A-B = 900", lambda rows: all(a - b == 900 for a, b in rows))
on_pairs("increasing", lambda rows: rises([a for a, _ in rows]))
on_pairs("each increasing", lambda rows: all(a < b for a, b in rows))
on_pairs("B sum <= 2000", lambda rows: sum(b for _, b in rows) <= 2000)
on_pairs("A distinct, B distinct", lambda rows: all(map(differ, zip(*rows, strict=True))), high=400)
on_pairs("A distinct, A<B", lambda rows: differ([a for a, _ in rows]) and all(a < b for a, b in rows))
on_pairs("B increasing, A<B", lambda rows: rises([b for _, b in rows]) and all(a < b for a, b in rows))
on_pairs("A even, B >= i", lambda rows: all(a % 2 == 0 and b >= i for i, (a, b) in enumerate(rows, 1)))

on_graphs("simple", lambda n, edges: is_simple(edges))
on_graphs("connected", is_connected)
on_graphs("simple, connected", lambda n, edges: is_simple(edges) and is_connected(n, edges))
on_graphs("directed, simple", lambda n, edges: is_simple(edges, directed=True))
on_graphs("strongly connected", is_strong)
on_graphs("acyclic", lambda n, edges: is_acyclic(edges))
on_graphs("acyclic, simple", lambda n, edges: is_acyclic(edges) and is_simple(edges))
on_graphs("acyclic, connected", lambda n, edges: is_acyclic(edges) and is_connected(n, edges))
on_graphs("connected, A != B", lambda n, edges: is_connected(n, edges) and all(a != b for a, b in edges))
on_graphs("connected, distinct", lambda n, edges: is_connected(n, edges) and differ(edges))
on_graphs("distinct, A<B", lambda n, edges: differ(edges) and all(a < b for a, b in edges))
on_graphs("distinct, A != B", lambda n, edges: is_simple(edges, directed=True))
on_graphs("directed, simple, A>B", lambda n, edges: differ(edges) and all(a > b for a, b in edges))
on_graphs("strongly connected, A != B", lambda n, e: is_strong(n, e) and all(a != b for a, b in e))
on_trees("tree", lambda edges: True)
on_trees("tree, A<B", lambda edges: all(a < b for a, b in edges))
on_trees("tree, directed", lambda edges: differ([b for _, b in edges]))

on_grids("border = 0", lambda grid: rim(grid) == {0})
on_grids("one piece", lambda grid: is_one_piece(grid, 0))
on_grids("border = 0, one piece", lambda grid: rim(grid) == {0} and is_one_piece(grid, 0))
on_grids("border = 1, count 2 = 1", lambda grid: rim(grid) == {1} and flat(grid).count(2) == 1)
on_grids("one piece, count 2 = 1", lambda grid: is_one_piece(grid, 0) and flat(grid).count(2) == 1)
on_grids("one piece, count 0 <= 3", lambda grid: is_one_piece(grid, 0) and flat(grid).count(0) <= 3)
on_grids("one piece, count 1 = N", lambda g: is_one_piece(g, 0) and flat(g).count(1) == len(g), high=1)
on_grids("one piece, cell 1 1 = 1, cell N M = 1", lambda g: is_one_piece(g, 0) and g[0][0] == g[-1][-1] == 1)
on_grids("all distinct", lambda grid: differ(flat(grid)), high=399)
on_grids("each distinct", lambda grid: all(map(differ, grid)), high=19)
on_grids("each sum = M", lambda grid: all(sum(row) == len(row) for row in grid))
on_grids(
    "each count 1 = 1, count 2 = 1", lambda g: all(row.count(1) == 1 for row in g) and flat(g).count(2) == 1
)
on_squares("symmetric, diagonal = 0", lambda grid: is_symmetric(grid) and has_diagonal(grid, 0), high=100)
on_squares("symmetric, count 1 = N", lambda grid: is_symmetric(grid) and flat(grid).count(1) == len(grid))
on_squares("symmetric, one piece", lambda grid: is_symmetric(grid) and is_one_piece(grid, 0))
on_squares("symmetric, sum = 3*N", lambda g: is_symmetric(g) and sum(flat(g)) == 3 * len(g), high=9)
on_squares("diagonal = 0, each count 1 = 1", lambda g: has_diagonal(g, 0) and all(sum(row) == 1 for row in g))


@checks("N=2..1000 M=N..10000 X=1..N\nM lines: 1..N 1..N 1..100 where simple, strongly connected")
def _(lines):
    n, m, x = lines.numbers((2, 1000), (2, 10000), (1, 1000))
    edges = lines.rows(m, (1, n), (1, n), (1, 100))
    return x <= n <= m and is_simple(edges, directed=True) and is_strong(n, edges)


@checks("N=3..8 M=3..8\nN lines: M x 0..2 where count 2 = 2..10, count 0 >= 3")
def _(lines):
    cells = flat(lines.grid(*lines.numbers((3, 8), (3, 8)), 0, 2))
    return 2 <= cells.count(2) <= 10 and cells.count(0) >= 3


@checks("N=1..1000 M=1..1000\nN lines: M chars 01 where cell 1 1 = 0, cell N M = 0")
def _(lines):
    grid = lines.picture(*lines.numbers((1, 1000), (1, 1000)), "01")
    return grid[0][0] == grid[-1][-1] == "0"


@checks("N=1..200000\nN lines: S=0..10^9-1 S+1..10^9")
def _(lines):
    return all(a < b for a, b in lines.rows(lines.one(1, 200000), (0, 10**9), (0, 10**9)))


@checks("T=1..5\nT times:\n  N=1..100000\n  2 lines: N x 0..100")
def _(lines):
    for _ in range(lines.one(1, 5)):
        lines.grid(2, lines.one(1, 100000), 0, 100)


@checks("1..100000 chars a-z\nM=1..500000\nM lines: L|D|B or P 1 chars a-z")
def _(lines):
    lines.word("[a-z]{1,100000}")
    for _ in range(lines.one(1, 500000)):
        must(re.fullmatch("[LDB]|P [a-z]", " ".join(lines.words())))


@checks("N=4..20 M=1..99 where N even, M odd")
def _(lines):
    n, m = lines.numbers((4, 20), (1, 99))
    return n % 2 == 0 and m % 2 == 1


@checks("3..9 3..9 3..9 where distinct, sum <= 20")
def _(lines):
    values = lines.many(3, 3, 9)
    return differ(values) and sum(values) <= 20


@checks("N=1..300 M=1..2*10^9\nN x 0..10^9 where sum >= M")
def _(lines):
    n, m = lines.numbers((1, 300), (1, 2 * 10**9))
    return sum(lines.many(n, 0, 10**9)) >= m


@checks(
    "N=1..500 M=1..500 where N*M <= 600\nN lines: M chars #.RB where count R = 1, count B = 1, border = #"
)
def _(lines):
    grid = lines.picture(*lines.numbers((1, 500), (1, 500)), "#.RB")
    cells = flat(grid)
    return len(cells) <= 600 and cells.count("R") == cells.count("B") == 1 and rim(grid) == {"#"}


@checks("N=1..300\nN lines: 1..3 chars a-g where distinct")
def _(lines):
    return differ([lines.word("[a-g]{1,3}") for _ in range(lines.one(1, 300))])


@checks("N=1..256\nN lines: 8 chars 01 where increasing")
def _(lines):
    return rises([lines.word("[01]{8}") for _ in range(lines.one(1, 256))])


@checks("N=1..30\nN lines: i x 0..99")
def _(lines):
    for width in range(1, lines.one(1, 30) + 1):
        lines.many(width, 0, 99)


@checks("N=2..300\nN-1 x 1..i")
def _(lines):
    return all(each <= at for at, each in enumerate(lines.many(lines.one(2, 300) - 1, 1, 300), 1))


@checks("N=2..300\nN-1 lines: i+1..i+1 1..N where tree")
def _(lines):
    n = lines.one(2, 300)
    edges = lines.rows(n - 1, (2, n), (1, n))
    return [a for a, _ in edges] == list(range(2, n + 1)) and is_connected(n, edges)


@checks("V=1..40 E=0..V*(V-1)/2\nE lines: A=0..V-2 A+1..V-1 -5..5 where simple")
def _(lines):
    v, e = lines.numbers((1, 40), (0, 780))
    edges = lines.rows(e, (0, v - 1), (0, v - 1), (-5, 5))
    return is_simple(edges) and all(a < b for a, b, _ in edges)


@checks("1..20 times:\n  K=7..12 K x 1..49 where increasing\n0")
def _(lines):
    must(2 <= len(lines.left) <= 21)
    while len(lines.left) > 1:
        k, *values = (number(each, 1, 49) for each in lines.words())
        must(7 <= k <= 12 and len(values) == k and rises(values))
    lines.one(0, 0)


@checks("1..300 lines: 0..3 0..3\n0 0")
def _(lines):
    must(2 <= len(lines.left) <= 301)
    *rows, last = lines.rows(len(lines.left), (0, 3), (0, 3))
    return last == (0, 0) and last not in rows


@checks("1..30 times:\n  N=0..5\n  N lines: 1..9 1..9\n0")
def _(lines):
    rounds = 0
    while n := lines.one(0, 5):
        lines.rows(n, (1, 9), (1, 9))
        rounds += 1
    return 1 <= rounds <= 30


@checks("N=1..250\nN lines: 0.00..9.99 -1.5..3")
def _(lines):
    for _ in range(lines.one(1, 250)):
        words = lines.words(2)
        must(all(re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", each) for each in words))
        a, b = Fraction(words[0]) * 100, Fraction(words[1]) * 10
        must(a.denominator == b.denominator == 1 and 0 <= a <= 999 and -15 <= b <= 30)


@checks('N=1..9 M=1..9 min(N,M)..max(N,2M) 1|-1|5..7 "x"|+|push|"007"')
def _(lines):
    *words, last = lines.words(5)
    n, m, k, sign = (number(each, -1, 18) for each in words)
    must(1 <= n <= 9 and 1 <= m <= 9 and min(n, m) <= k <= max(n, 2 * m))
    return sign in (1, -1, 5, 6, 7) and last in ("x", "+", "push", "007")


@checks("N=1..9 Q=1..300\nQ lines: 1 A=1..N B=1..N or 2 1..N where A <= B")
def _(lines):
    n, q = lines.numbers((1, 9), (1, 300))
    for _ in range(q):
        sort, *rest = lines.words()
        values = [number(each, 1, n) for each in rest]
        must((number(sort, 1, 2), len(values)) in ((1, 2), (2, 1)) and values == sorted(values))


@checks("N=0..40\nN chars ab\nM=0..40\nM x 1..9")
def _(lines):
    if n := lines.one(0, 40):
        lines.word(f"[ab]{{{n}}}")
    lines.many(lines.one(0, 40), 1, 9)


@checks("A=1..1000 B=1..1000 C=1..1000 where A<B<C")
def _(lines):
    return rises(lines.many(3, 1, 1000))


@checks("N=2..300\nN-1 lines: P=1..i C=i+1..i+1 where P nondecreasing")
def _(lines):
    rows = lines.rows(lines.one(2, 300) - 1, (1, 300), (2, 300))
    return rows == sorted(rows) and all(p < c == at for at, (p, c) in enumerate(rows, 2))


@checks("N=1..9 Q=1..99\nQ lines: 1 L=1..N R=1..N or 2 L=1..N R=1..min(N+1,100) where L <= R, L odd")
def _(lines):
    n, q = lines.numbers((1, 9), (1, 99))
    rows = lines.rows(q, (1, 2), (1, n), (1, n + 1))
    return all(left <= right < n + sort and left % 2 for sort, left, right in rows)


@checks("1..40 lines: 0..9 0..9\n2 x 0")
def _(lines):
    must(2 <= len(lines.left) <= 41)
    *rows, last = lines.rows(len(lines.left), (0, 9), (0, 9))
    return last == (0, 0) and last not in rows
