r, c = map(int, input().split())
# shown
y, x = 0, 0
dy, dx = 0, 1
v, found = 1, 1
m = abs(r) + abs(c)
for i in range(4*m + 1):
    leg = i // 2 + 1
    for j in range(leg):
        y += dy
        x += dx
        v += 1
        if y == r and x == c:
            found = v
    old = dy
    dy = -dx
    dx = old
print(found)
