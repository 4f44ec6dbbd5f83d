n, goal = int(input()), int(input())
dr, dc = (-1, 0, 1, 0), (0, 1, 0, -1)
# shown
r = c = n // 2
k, d, leg = 1, 0, 1
left = leg
while k < goal:
    r += dr[d]
    c += dc[d]
    k += 1
    left -= 1
    if left == 0:
        d = (d + 1) % 4
        leg += d % 2 == 0
        left = leg
print(r + 1, c + 1)
