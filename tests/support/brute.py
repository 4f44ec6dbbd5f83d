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


def robot_answer(text):
    (_, _), (r, c, d), *room = [[int(word) for word in line.split()] for line in text.splitlines()]
    at, way, count = complex(r, c), [-1, 1j, 1, -1j][d], 0

    def value(z):
        return room[int(z.real)][int(z.imag)]

    while True:
        count += value(at) == 0
        room[int(at.real)][int(at.imag)] = 2
        if any(value(at + step) == 0 for step in (1, -1, 1j, -1j)):
            way *= 1j
            at += way * (value(at + way) == 0)
        elif value(at - way) == 1:
            return count
        else:
            at -= way


@cache
def whirl_numbers(reach):
    """Walk, and turn left whenever that cell is free."""
    numbers, at, way = {}, 0j, 1
    for number in range(1, (2 * reach + 1) ** 2 + 1):
        numbers[at] = number
        way *= 1j if at + way * 1j not in numbers else 1
        at += way
    return numbers


def whirl_output(text):
    r1, c1, r2, c2 = map(int, text.split())
    rows = [[str(whirl_numbers(110)[complex(r, c)]) for c in range(c1, c2 + 1)] for r in range(r1, r2 + 1)]
    width = max(len(word) for row in rows for word in row)
    return [" ".join(word.rjust(width) for word in row) for row in rows]


def tornado_answer(text):
    """The picture of the shares is turned with the tornado. What is missing at the end has left."""
    (n,), *rows = [[int(word) for word in line.split()] for line in text.splitlines()]
    sand = {complex(r, c): rows[r][c] for r in range(n) for c in range(n)}
    picture = [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]]
    at, way, seen = n // 2 * (1 + 1j), -1, set()
    while at != 0:
        seen.add(at)
        way *= 1j if at + way * 1j not in seen else 1
        at += way
        blown, sand[at] = sand[at], 0
        flying = {
            at + complex(r - 2, c - 2) * way / -1j: blown * picture[r][c] // 100
            for r in range(5)
            for c in range(5)
        }
        flying[at + way] = blown - sum(flying.values())
        for cell in flying.keys() & sand.keys():
            sand[cell] += flying[cell]
    return sum(map(sum, rows)) - sum(sand.values())
