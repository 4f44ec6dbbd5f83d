n, m = map(int, input().split())
top, left, d = map(int, input().split())
room = [word for _ in range(n) for word in input().split()]
hops = [-m, 1, m, -1]
at = top * m + left
while True:
    room[at] = "x"  # cell: divmod(at, m)
    if "0" in (room[at - m], room[at + 1], room[at + m], room[at - 1]):
        d = (d + 3) % 4
        if room[at + hops[d]] == "0":
            at += hops[d]
    elif room[at - hops[d]] == "1":
        break
    else:
        at -= hops[d]
print(room.count("x"))
