n = int(input())
m = int(input())
board = [[0] * n for _ in range(n)]
dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]
x, y, d = 0, 0, 0
for num in range(n * n, 0, -1):
    board[x][y] = num
    if num == m:
        ans = (x + 1, y + 1)
    nx, ny = x + dx[d], y + dy[d]
    if nx < 0 or nx >= n or ny < 0 or ny >= n or board[nx][ny] != 0:
        d = (d + 1) % 4
    x += dx[d]
    y += dy[d]
for line in board:
    print(*line)
print(*ans)
