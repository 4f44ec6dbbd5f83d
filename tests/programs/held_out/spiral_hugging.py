import sys

size = int(sys.stdin.readline())
wanted = int(sys.stdin.readline())
grid = [[0] * (size + 2) for _ in range(size + 2)]
steps = [(-1, 0), (0, 1), (1, 0), (0, -1)]
row = col = size // 2 + 1
way = 3
where = {}
for value in range(1, size * size + 1):
    grid[row][col] = value
    if value == wanted:
        where[value] = f"{row} {col}"
    side = (way + 1) % 4
    if grid[row + steps[side][0]][col + steps[side][1]] == 0:
        way = side
    row += steps[way][0]
    col += steps[way][1]
out = []
for i in range(1, size + 1):
    out.append(" ".join(str(v) for v in grid[i][1 : size + 1]))
out.append(where[wanted])
print("\n".join(out))
