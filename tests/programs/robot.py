n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [input().split() for _ in range(n)]
p, done = (r, c), set()


def ahead(cell, d):
    return cell[0] + (-1, 0, 1, 0)[d % 4], cell[1] + (0, 1, 0, -1)[d % 4]


def wall(cell):
    return room[cell[0]][cell[1]] == "1"


def dirty(cell):
    return not wall(cell) and cell not in done


def dirt_near(cell):
    return any(dirty(ahead(cell, way)) for way in range(4))


while True:
    done.add(p)
    if dirt_near(p):
        d = (d + 3) % 4
        if dirty(ahead(p, d)):
            p = ahead(p, d)
    else:
        q = ahead(p, d + 2)
        if wall(q):
            break
        p = q
print(len(done))
