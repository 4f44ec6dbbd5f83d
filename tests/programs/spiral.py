n = int(input())
target = int(input())
table = [[0] * n for _ in range(n)]
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
r = c = n // 2
table[r][c] = 1
answer = (r + 1, c + 1)
number, d, length = 1, 0, 1
while number < n * n:
    for _ in range(min(length, n * n - number)):
        r += dr[d]
        c += dc[d]
        number += 1
        table[r][c] = number
        if number == target:
            answer = (r + 1, c + 1)
    d = (d + 1) % 4
    if d % 2 == 0:
        length += 1
for row in table:
    print(" ".join(map(str, row)))
print(answer[0], answer[1])
