from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1
turns = {}
for _ in range(int(input())):
    x, c = input().split()
    turns[int(x)] = c
dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]
r, c, d, time = 0, 0, 0, 0
snake = deque([(0, 0)])
board[0][0] = 2
while True:
    time += 1
    r += dr[d]
    c += dc[d]
    if r < 0 or r >= n or c < 0 or c >= n or board[r][c] == 2:
        break
    if board[r][c] != 1:
        tr, tc = snake.popleft()
        board[tr][tc] = 0
    board[r][c] = 2
    snake.append((r, c))
    if time in turns:
        d = (d + 1) % 4 if turns[time] == "D" else (d - 1) % 4
print(time)
