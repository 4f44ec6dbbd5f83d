n = int(input())
wide = n + 2
food = set()
for _ in range(int(input())):
    row, column = map(int, input().split())
    food.add(row * wide + column)
turns = dict(input().split() for _ in range(int(input())))
hops = [1, wide, -1, -wide]
worm = [wide + 1]
facing = ticks = 0
while True:
    ticks += 1  # begun: 1
    spot = worm[0] + hops[facing]
    if spot in worm or not (0 < spot // wide <= n and 0 < spot % wide <= n):  # head: divmod(spot, wide)
        break
    worm.insert(0, spot)
    if spot not in food:
        worm.pop()
    food.discard(spot)
    if str(ticks) in turns:  # body: [divmod(each, wide) for each in worm]
        facing = (facing + (1 if turns[str(ticks)] == "D" else 3)) % 4
print(ticks)
