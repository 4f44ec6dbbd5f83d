from collections import deque

N = int(input())
K = int(input())
graph = [[1] * (N + 2) for _ in range(N + 2)]
for i in range(1, N + 1):
    for j in range(1, N + 1):
        graph[i][j] = 0
for _ in range(K):
    x, y = map(int, input().split())
    graph[x][y] = 2
L = int(input())
info = [""] * 10001
for _ in range(L):
    t, c = input().split()
    info[int(t)] = c
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


def turn(direction, c):
    if c == "L":
        direction = (direction + 3) % 4
    elif c == "D":
        direction = (direction + 1) % 4
    return direction


q = deque([[1, 1]])
graph[1][1] = 1
x, y = 1, 1
direction = 1
cnt = 0
while True:
    nx = x + dx[direction]
    ny = y + dy[direction]
    cnt += 1
    if graph[nx][ny] == 1:
        break
    if graph[nx][ny] == 0:
        px, py = q.popleft()
        graph[px][py] = 0
    graph[nx][ny] = 1
    q.append([nx, ny])
    x, y = nx, ny
    direction = turn(direction, info[cnt])
print(cnt)
