n, m = map(int, input().split())
r, c, d = map(int, input().split())
a = [[int(word) for word in input().split()] for _ in range(n)]
# shown
dy = [-1,0,1,0]
dx = [0,1,0,-1]
a[r][c] = 2
done = 1
turns = 0
while True:
    d -= 1
    if d < 0:
        d = 3
    turns += 1
    y = r + dy[d]
    x = c + dx[d]
    if a[y][x] == 0:
        a[y][x] = 2
        done += 1
        r = y
        c = x
        turns = 0
    elif turns % 4 == 0:
        r = r - dy[d]
        c = c - dx[d]
        if a[r][c] == 1:
            break
print(done)
