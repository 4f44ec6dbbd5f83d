n, m = map(int, input().split())
r, c, d = map(int, input().split())
a = [[int(word) for word in input().split()] for _ in range(n)]
# shown
dr = [-1,0,1,0]
dc = [0,1,0,-1]
done = 0
while a[r][c] != 1:
    if a[r][c] == 0:
        a[r][c] = 2
        done += 1
    dirty = False
    for i in range(4):
        y = r + dr[i]
        x = c + dc[i]
        if a[y][x] == 0:
            dirty = True
    if dirty:
        d = (d + 3) % 4
        y = r + dr[d]
        x = c + dc[d]
        if a[y][x] == 0:
            r = y
            c = x
    else:
        r -= dr[d]
        c -= dc[d]
print(done)
