import sys

input = sys.stdin.readline


def play():
    size = int(input())
    apples = set()
    for _ in range(int(input())):
        a, b = map(int, input().split())
        apples.add((a, b))
    commands = []
    for _ in range(int(input())):
        when, way = input().split()
        commands.append((int(when), way))
    body = [(1, 1)]
    dy, dx = 0, 1
    seconds = 0
    index = 0
    while True:
        seconds += 1
        ny, nx = body[0][0] + dy, body[0][1] + dx
        if not (1 <= ny <= size and 1 <= nx <= size):
            return seconds
        if (ny, nx) in body:
            return seconds
        body.insert(0, (ny, nx))
        if (ny, nx) in apples:
            apples.remove((ny, nx))
        else:
            body.pop()
        if index < len(commands) and commands[index][0] == seconds:
            if commands[index][1] == "L":
                dy, dx = -dx, dy
            else:
                dy, dx = dx, -dy
            index += 1


print(play())
