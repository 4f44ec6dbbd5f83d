import sys  # fault

n = int(sys.stdin.readline())
rows = [sys.stdin.readline().strip() for _ in range(n)]


def erase(left, row, column):
    colour = left.pop((row, column))
    for cell in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
        if left.get(cell) == colour:
            erase(left, *cell)


def regions(picture):
    left = {(row, column): picture[row][column] for row in range(n) for column in range(n)}
    count = 0
    while left:
        erase(left, *next(iter(left)))
        count += 1
    return count


print(regions(rows), regions([row.replace("G", "R") for row in rows]))
