from collections import deque

n = int(input())
apple = [[0] * (n + 2) for _ in range(n + 2)]
for _ in range(int(input())):
    row, column = map(int, input().split())
    apple[row][column] = 1
turn = [" "] * 99
for _ in range(int(input())):
    second, letter = input().split()
    turn[int(second)] = letter
# shown
dr = [0,1,0,-1]
dc = [1,0,-1,0]
r, c = 1, 1
t, d = 0, 0
body = deque()
body.append(r * n + c)
while True:
    t += 1
    r += dr[d]
    c += dc[d]
    if min(r, c) < 1:
        break
    if max(r, c) > n:
        break
    h = r * n + c
    if h in body:
        break
    body.append(h)
    if apple[r][c] == 1:
        apple[r][c] = 0
    else:
        body.popleft()
    if turn[t] == "D":
        d = (d + 1) % 4
    if turn[t] == "L":
        d = (d + 3) % 4
print(t)
