n = int(input())
apple = [[0] * (n + 2) for _ in range(n + 2)]
for _ in range(int(input())):
    row, column = map(int, input().split())
    apple[row][column] = 1
turn = [" "] * 99
for _ in range(int(input())):
    second, letter = input().split()
    turn[int(second)] = letter
at = [[-99] * (n + 2) for _ in range(n + 2)]
# shown
y, x = 1, 1
dy, dx = 0, 1
t, size = 0, 1
while True:
    at[y][x] = t
    t = t + 1
    y += dy
    x += dx
    if y < 1 or y > n:
        break
    if x < 1 or x > n:
        break
    age = t - at[y][x]
    if age <= size:
        break
    size += apple[y][x]
    apple[y][x] = 0
    old = dy
    if turn[t] == "D":
        dy = dx
        dx = -old
    if turn[t] == "L":
        dy = -dx
        dx = old
print(t)
