"""Slow, plain solutions that share no code with core/."""

from functools import cache


def snake_path(size, apples, turns):
    """(head, length) after each second survived, and the crash's cell. The body is the path's end."""
    path, lengths, way = [1 + 1j], [1], 1j
    while True:
        head = path[-1] + way
        if not (1 <= head.real <= size and 1 <= head.imag <= size) or head in path[-lengths[-1] :]:
            cells = [(int(z.real), int(z.imag)) for z in [*path, head]]
            return list(zip(cells, lengths, strict=False)), cells[-1]
        path.append(head)
        lengths.append(1 + len({complex(*apple) for apple in apples} & set(path)))
        for second, letter in turns:
            if second == len(path) - 1:
                way *= -1j if letter == "D" else 1j


def snake_answer(size, apples, turns):
    return len(snake_path(size, apples, turns)[0])


@cache
def spiral_table(size):
    """Peel from the top left corner inwards, counting down."""
    table = [[0] * size for _ in range(size)]
    row, column, down, right = 0, 0, 1, 0
    for number in range(size * size, 0, -1):
        table[row][column] = number
        if not (0 <= row + down < size and 0 <= column + right < size) or table[row + down][column + right]:
            down, right = -right, down
        row, column = row + down, column + right
    return table


def spiral_cell(size, number):
    return next((r, row.index(number) + 1) for r, row in enumerate(spiral_table(size), 1) if number in row)


def spiral_output(size, number):
    rows = [*spiral_table(size), spiral_cell(size, number)]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def stones_table(moves, last_wins, length):
    table = []
    for count in range(length):
        left = [table[count - take] for take in moves if take <= count]
        table.append(False in left if left else not last_wins)
    return table


@cache
def minimax(moves, last_wins, count):
    """+1 if the player to move wins, else -1."""
    scores = [-minimax(moves, last_wins, count - take) for take in moves if take <= count]
    return max(scores, default=-1 if last_wins else 1)
