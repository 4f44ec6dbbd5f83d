n = int(input())
apples = [tuple(map(int, input().split())) for _ in range(int(input()))]
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = letter
steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
body = [(1, 1)]
d = time = 0
while True:
    time += 1  # begun: 1
    r = body[-1][0] + steps[d][0]
    c = body[-1][1] + steps[d][1]
    if r < 1 or c < 1 or r > n or c > n or (r, c) in body:  # head: (r, c)
        break
    body.append((r, c))
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        body.pop(0)
    if time in turns:  # body: list(body)
        d = (d + 1) % 4 if turns[time] == "D" else (d + 3) % 4
print(time)
