n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turn = {int(x): 1 if way == "D" else -1 for x, way in (input().split() for _ in range(int(input())))}
turn = [turn.get(t, 0) for t in range(999)]
h, d, t = (1, 1), 0, 0


def ahead(cell, d):
    return cell[0] + (0, 1, 0, -1)[d], cell[1] + (1, 0, -1, 0)[d]


def wall(cell):
    return min(cell) < 1 or max(cell) > n


# shown
body = [h]
while True:
    t += 1
    h = ahead(h, d)
    if wall(h):
        break
    if h in body:
        break
    body.append(h)
    if h in apples:
        apples.remove(h)
    else:
        body.pop(0)
    d = (d + turn[t]) % 4
print(t)
