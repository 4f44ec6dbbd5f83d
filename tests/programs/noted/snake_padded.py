from collections import deque


def play():
    n = int(input())
    grid = [[3] * (n + 4) for _ in range(n + 4)]
    for y in range(n):
        grid[y + 2][2 : n + 2] = [0] * n
    for _ in range(int(input())):
        y, x = map(int, input().split())
        grid[y + 1][x + 1] = 1
    turns = dict(input().split() for _ in range(int(input())))
    cells = deque([(2, 2)])
    grid[2][2] = 2
    y, x, dy, dx = 2, 2, 0, 1
    for clock in range(1, 200):
        y += dy  # begun: 1
        x += dx
        if grid[y][x] >= 2:  # head: (y - 1, x - 1)
            break
        if grid[y][x] == 0:
            a, b = cells.pop()
            grid[a][b] = 0
        cells.appendleft((y, x))
        grid[y][x] = 2
        if str(clock) in turns:  # body: [(a - 1, b - 1) for a, b in cells]
            dy, dx = (dx, -dy) if turns[str(clock)] == "D" else (-dx, dy)
    return clock


print(play())
