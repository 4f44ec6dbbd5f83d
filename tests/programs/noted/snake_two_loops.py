n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = [input().split() for _ in range(int(input()))]
body = [(1, 1)]
down, right, time, alive = 0, 1, 0, True


def is_free(cell):
    return 1 <= min(cell) and max(cell) <= n and cell not in body


def advance(cell):
    body.append(cell)
    if cell not in apples:
        del body[0]
    apples.discard(cell)  # body: list(body)


for when, letter in turns:
    while alive and time < int(when):
        time += 1  # begun: 1
        ahead = body[-1][0] + down, body[-1][1] + right
        alive = is_free(ahead)
        if alive:  # head: ahead
            advance(ahead)
    down, right = (right, -down) if letter == "D" else (-right, down)
while alive:
    time += 1  # begun: 1
    ahead = body[-1][0] + down, body[-1][1] + right
    alive = is_free(ahead)
    if alive:  # head: ahead
        advance(ahead)
print(time)
