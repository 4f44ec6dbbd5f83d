n = int(input())
sand = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}
SHARES = [(2, 5), (1 + 1j, 10), (1 - 1j, 10), (1j, 7), (-1j, 7)]
SHARES += [(2j, 2), (-2j, 2), (-1 + 1j, 1), (-1 - 1j, 1)]
out, at, way, path = [], n // 2 * (1 + 1j), -1j, []
for leg in range(2, 2 * n + 1):
    for _ in range(min(leg // 2, n - 1)):
        at += way
        path.append(((int(at.real), int(at.imag)), way))
    way *= 1j


def ahead(cell, step):
    return cell[0] + int(step.real), cell[1] + int(step.imag)


def shares(cell, way):
    return [(ahead(cell, way * step), share) for step, share in SHARES]


# shown
def drop(q, x):
    if q in sand:
        sand[q] += x
    else:
        out.append(x)
for p, d in path:
    s = rest = sand[p]
    sand[p] = 0
    for q,k in shares(p,d):
        x = s * k // 100
        rest -= x
        drop(q, x)
    drop(ahead(p, d), rest)
print(sum(out))
