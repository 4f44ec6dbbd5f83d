n = int(input())
target = int(input())
table = [[0] * n for _ in range(n)]
r = c = n // 2  # @1 n // 2
table[r][c] = 1
# [headings]
dr = [-1, 0, 1, 0]  # @2
dc = [0, 1, 0, -1]  # @2
number, d, leg = 1, 0, 1  # @2
while number < n * n:  # @2
    # [leg]
    for _ in range(min(leg, n * n - number)):  # @2
        r += dr[d]  # @2
        c += dc[d]  # @2
        number += 1  # @2
        table[r][c] = number  # @2
    d = (d + 1) % 4  # @2
    # [longer]
    if d % 2 == 0:  # @2 d % 2 == 0
        leg += 1  # @2
# [print]
for row in table:
    print(*row)
# [find]
for r in range(n):  # @3
    for c in range(n):  # @3
        if table[r][c] == target:  # @3
            print(r + 1, c + 1)  # @3 r + 1, c + 1
