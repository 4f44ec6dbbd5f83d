def main():
    n = int(input())
    apple = [[0] * (n + 1) for _ in range(n + 1)]
    for _ in range(int(input())):
        a, b = map(int, input().split())
        apple[a][b] = 1
    change = {}
    for _ in range(int(input())):
        s, w = input().split()
        change[int(s)] = w
    left = {"E": "N", "N": "W", "W": "S", "S": "E"}
    right = {"E": "S", "S": "W", "W": "N", "N": "E"}
    delta = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}
    entered = {(1, 1): 0}
    i, j = 1, 1
    look = "E"
    length = 1
    for now in range(1, 10200):
        i += delta[look][0]
        j += delta[look][1]
        if i < 1 or i > n or j < 1 or j > n:
            break
        if (i, j) in entered and now - entered[(i, j)] <= length:
            break
        entered[(i, j)] = now
        if apple[i][j] == 1:
            apple[i][j] = 0
            length += 1
        if change.get(now) == "L":
            look = left[look]
        if change.get(now) == "D":
            look = right[look]
    print(now)


main()
