"""What learners put in the gap of each step: (problem, step, language) → right fillings, and wrong ones."""

from itertools import combinations, product

WALLS = ("r < 1", "r > n", "c < 1", "c > n")
OFF_BY_ONE = ("r < 0", "r <= 1"), ("r >= n", "r > n + 1"), ("c < 0", "c <= 1"), ("c >= n", "c > n + 1")
FEWER_WALLS = [" or ".join(some) for count in (1, 2, 3) for some in combinations(WALLS, count)]
MOVED_WALLS = [
    " or ".join(WALLS).replace(wall, moved)
    for wall, both in zip(WALLS, OFF_BY_ONE, strict=True)
    for moved in both
]
OTHER_TURNS = [f"{table}[d]" for table in product(range(4), repeat=4) if table != (3, 0, 1, 2)]


def split(text):
    return text.split(" | ")


def _move(take):
    """The ways to get one of the stones' moves wrong."""
    others = [f"i >= {take} and not win[i - {other}]" for other in range(take)]
    return others + split(
        f"False | True | i >= {take} | not win[i - {take}] | i >= {take} and win[i - {take}]"
        f" | i > {take} and not win[i - {take}] | i >= {take} or not win[i - {take}] | i == {take}"
        f" | i % {take} == 0 | n >= {take} and not win[n - {take}] | n >= {take} and not win[i - {take}]"
        f" | i <= {take} and not win[i - {take}] | i >= {take} and not win[{take}] | i >= {take} and i % 2"
        f" | i >= {take} and not win[i + {take}] | i >= 2 and not win[i - {take}]"
    )


FILLINGS = {
    ("snake", 1, "python"): (
        split("int(x) | int(x.strip()) | int(x, 10)"),
        split("x | way | _ | r | n | int(x) - 1 | int(x) + 1 | int(x[0]) | len(turns) | int(way) | (x, way)"),
    ),
    ("snake", 2, "python"): (
        split(
            "not (1 <= r <= n and 1 <= c <= n) | r <= 0 or c <= 0 or r >= n + 1 or c >= n + 1"
            " | r in (0, n + 1) or c in (0, n + 1) | min(r, c) < 1 or max(r, c) > n"
            " | not 0 < r <= n or not 0 < c <= n"
        ),
        [
            *FEWER_WALLS,
            *MOVED_WALLS,
            *split(
                "True | False | c == n + 1 | t >= n | 1 <= r <= n and 1 <= c <= n | r > n and c > n"
                " | not (0 <= r < n and 0 <= c < n) | not (1 <= r <= n or 1 <= c <= n) | (r or c) > n"
                " | r < 1 and c < 1 or r > n or c > n | not 1 <= r <= n and 1 <= c <= n"
                " | r < 1 or r > 2 or c < 1 or c > 2 | r < 1 or r > n or c < 1 or r > n"
            ),
        ],
    ),
    ("snake", 3, "python"): (
        split("(d - 1) % 4 | (d + 7) % 4 | d - 1 if d else 3 | [3, 0, 1, 2][d] | (d - 1) & 3"),
        [*OTHER_TURNS, *split("d - 1 | d + 3 | d + 3 % 4 | d - 1 % 4 | -1 | -d | (d + 3) // 4")],
    ),
    ("snake", 4, "python"): (
        split("del body[0] | body.remove(body[0]) | tail = body.popleft() | body = deque(list(body)[1:])"),
        split(
            "body.pop() | pass | body.popleft | body.pop(0) | body.clear() | body[0] | del body[-1]"
            " | del body[1] | del body[-2] | body.remove((r, c)) | body.remove((1, 1)) | body.rotate()"
            " | body.appendleft((r, c)) | body = deque([(r, c)]) | body.remove(min(body))"
            " | body.popleft(); body.popleft() | apples.discard((r, c))"
        ),
    ),
    ("snake", 5, "python"): (
        split(
            "body.count((r, c)) > 0 | (r, c) in set(body) | any(a == r and b == c for a, b in body)"
            " | (r, c) in list(body)[:-1]"
        ),
        split(
            "False | True | (c, r) in body | [r, c] in body | r in body and c in body | (r, c) not in body"
            " | (r, c) == body[0] | (r, c) == body[-1] | (r, c) == body | (r, c) in list(body)[1:]"
            " | (r, c) in list(body)[:2] | (r, c) in list(body)[-4:] | (r, c) in apples | (r, c) == (1, 1)"
            " | body.count((r, c)) > 1 | len(body) >= 4 | (r + dr[d], c + dc[d]) in body"
            " | (r - 1, c - 1) in body | any(a == r or b == c for a, b in body)"
            " | r in [a for a, _ in body] and c in [b for _, b in body] | len(set(body)) < len(body)"
        ),
    ),
    ("spiral", 1, "python"): (
        split("(n - 1) // 2 | int(n / 2) | n >> 1 | (n + 1) // 2 - 1"),
        split(
            "n / 2 | n // 2 + 1 | (n + 1) // 2 | n // 2 - 1 | round(n / 2) | 0 | 1 | n - 2 | n % 2 | target"
        ),
    ),
    ("spiral", 2, "python"): (
        split("d in (0, 2) | d == 0 or d == 2 | not d % 2 | dc[d] == 0 | d & 1 == 0"),
        split(
            "True | False | d % 2 | d % 2 == 1 | d == 0 | d == 2 | d == 0 or 2 | d == 0 and d == 2 | d < 2"
            " | d >= 2 | d // 2 == 0 | dr[d] == 0 | number % 2 == 0 | number % 2 == 1 | leg % 2 == 0 | r == c"
        ),
    ),
    ("spiral", 3, "python"): (
        split('1 + r, 1 + c | f"{r + 1} {c + 1}" | *(r + 1, c + 1) | str(r + 1) + " " + str(c + 1)'),
        split(
            "r, c | c, r | c + 1, r + 1 | r + 1, c | r, c + 1 | r - 1, c - 1 | (r + 1, c + 1) | r + 1"
            " | r + 1, r + 1 | c + 1, c + 1 | n - r, c + 1 | r + 1, n - c | n - c, n - r | table[r][c]"
            " | str(r + 1) + str(c + 1)"
        ),
    ),
    ("stones", 1, "python"): (
        split(
            "win[i - 1] == False | win[i - 1] is False | i >= 1 and not win[i - 1] | win[i - 1] == 0"
            " | i % 2 == 1 | n % 2 == 1"  # with only this move, these print the winner for every N
        ),
        split(
            "True | False | win[i - 1] | not win[i] | not win[0] | not win[1] | not win[i + 1] | i == 1"
            " | not win[i - 2] | not win[n - 1] | i >= 1 | i > 1 and not win[i - 1] | i % 2 == 0"
        ),
    ),
    ("stones", 2, "python"): (
        split("i > 2 and not win[i - 3] | i - 3 >= 0 and win[i - 3] == False | not (i < 3 or win[i - 3])"),
        _move(3),
    ),
    ("stones", 3, "python"): (
        split("i > 3 and not win[i - 4] | i - 4 >= 0 and win[i - 4] == False | not (i < 4 or win[i - 4])"),
        _move(4),
    ),
    # Only what differs in kind from Python, since each is compiled.
    ("snake", 1, "java"): ([], ["turn[i]"]),
    ("snake", 2, "java"): ([], ["c > n"]),
    ("snake", 3, "java"): (["Math.floorMod(d - 1, 4)"], ["(d - 1) % 4"]),
    ("snake", 4, "java"): (["body.pop()"], split("body.removeLast() | body.peekFirst() | body.remove(0)")),
    ("snake", 5, "java"): ([], split("body.contains(r * n + c) | body.contains(new int[] {r, c})")),
    ("spiral", 3, "java"): ([], split("""r + 1 + " " + c + 1 | (r + 1) + ' ' + (c + 1)""")),
    ("stones", 2, "java"): ([], ["!win[i - 3] && i >= 3"]),
    ("stones", 3, "java"): ([], ["i >= 3 && !win[i - 4]"]),
    ("snake", 2, "cpp"): ([], ["!(1 <= r <= n && 1 <= c <= n) || c > n"]),
    ("snake", 3, "cpp"): ([], ["(d - 1) % 4"]),
    ("snake", 4, "cpp"): ([], ["body.pop_back()"]),
    ("stones", 2, "cpp"): ([], ["i >= 3 && ~win[i - 3]"]),
}
