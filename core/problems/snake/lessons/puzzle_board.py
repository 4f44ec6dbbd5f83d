n = int(input())
a = [[2] * (n + 2), *([2, *[0] * n, 2] for _ in range(n)), [2] * (n + 2)]
for _ in range(int(input())):
    row, column = map(int, input().split())
    a[row][column] = 1
turn = [" "] * 99
for _ in range(int(input())):
    second, letter = input().split()
    turn[int(second)] = letter
rs, cs = [0] * 99, [0] * 99
# shown
dr = [-1,0,1,0]
dc = [0,1,0,-1]
r, c = 1, 1
t, tail = 0, 0
d = 1
a[1][1] = 2
while True:
    rs[t] = r
    cs[t] = c
    r += dr[d % 4]
    c += dc[d % 4]
    t += 1
    if a[r][c] == 2:
        break
    if a[r][c] == 0:
        y = rs[tail]
        x = cs[tail]
        a[y][x] = 0
        tail += 1
    a[r][c] = 2
    if turn[t] == "D":
        d += 1
    elif turn[t] == "L":
        d += 3
print(t)
