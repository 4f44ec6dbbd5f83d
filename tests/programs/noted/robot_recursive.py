n, m = map(int, input().split())
top, left, heading = map(int, input().split())
room = [[int(word) for word in input().split()] for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]


def sweep(r, c, d):
    room[r][c] = 2  # cell: (r, c)
    for _ in range(4):
        d = (d + 3) % 4
        if room[r + dr[d]][c + dc[d]] == 0:
            sweep(r + dr[d], c + dc[d], d)
            return
    if room[r - dr[d]][c - dc[d]] != 1:
        sweep(r - dr[d], c - dc[d], d)


sweep(top, left, heading)
print(sum(row.count(2) for row in room))
