n, goal = int(input()), int(input())
# shown
dr = [-1,0,1,0]
dc = [0,1,0,-1]
r = n // 2
c = n // 2
k, d = 1, 0
leg, left = 1, 1
while k < goal:
    r += dr[d]
    c += dc[d]
    k += 1
    left -= 1
    if left == 0:
        d = (d + 1) % 4
        if d % 2 == 0:
            leg += 1
        left = leg
print(r + 1, c + 1)
