n, k = map(int, input().split())
# shown
dy = [0,1,0,-1]
dx = [-1,0,1,0]
y = (n + 1) // 2
x = y
leg = 0
while k > 0:
    size = leg // 2 + 1
    go = min(size, k)
    d = leg % 4
    y += go * dy[d]
    x += go * dx[d]
    k -= go
    leg += 1
print(y, x)
