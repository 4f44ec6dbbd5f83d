n, r, c, s = map(int, input().split())
# shown
dr = [1,1,2,1]
dc = [-1,0,0,1]
pct = [10,7,2,1]
far = s * 5 // 100
rest = s - far
out = 0
for i in range(4):
    v = s * pct[i] // 100
    rest -= 2 * v
    x = c + dc[i]
    off = x < 1 or x > n
    if off or r-dr[i] < 1:
        out += v
    if off or r+dr[i] > n:
        out += v
if c - 2 < 1:
    out += far
if c - 1 < 1:
    out += rest
print(out)
