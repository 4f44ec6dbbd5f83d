from collections import deque  # @4

n = int(input())
apples = set()
for _ in range(int(input())):
    r, c = map(int, input().split())
    apples.add((r, c))
turns = {}
for _ in range(int(input())):
    x, way = input().split()
    turns[int(x)] = way  # @1 int(x)
# @1-1 print(n, len(apples), sum(turns))
def outside(r, c):  # @2
    return r < 1 or r > n or c < 1 or c > n  # @2 r < 1 or r > n or c < 1 or c > n
# [headings]
dr = [0, 1, 0, -1]  # @2
dc = [1, 0, -1, 0]  # @2
r, c, d, t = 1, 1, 0, 0  # @2
# [start]
body = deque([(1, 1)])  # @4
while True:  # @2
    t += 1  # @2
    r += dr[d]  # @2
    c += dc[d]  # @2
    if outside(r, c):  # @2
        break  # @2
    # [bite]
    if (r, c) in body:  # @5 (r, c) in body
        break  # @5
    body.append((r, c))  # @4
    # [apple]
    if (r, c) in apples:  # @4
        apples.remove((r, c))  # @4
    else:  # @4
        body.popleft()  # @4 body.popleft()
    # [turn]
    if turns.get(t) == "D":  # @3
        d = (d + 1) % 4  # @3
    if turns.get(t) == "L":  # @3
        d = (d + 3) % 4  # @3 (d + 3) % 4
print(t)  # @2
# @2-2 for r in range(n + 2):
    # @2-2 for c in range(n + 2):
        # @2-2 print("#" if outside(r, c) else ".", end="")
    # @2-2 print()
# @4-4 for cell in body:
    # @4-4 print(*cell)
