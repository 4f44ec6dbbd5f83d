n, goal = int(input()), int(input())
a = [[-1] * (n + 2), *([-1, *[0] * n, -1] for _ in range(n)), [-1] * (n + 2)]
# shown
r, c = 1, 1
dr, dc = 1, 0
k = n * n
while k != goal:
    a[r][c] = k
    y = r + dr
    x = c + dc
    if a[y][x] != 0:
        old = dr
        dr = -dc
        dc = old
    r = r + dr
    c = c + dc
    k -= 1
print(r, c)
