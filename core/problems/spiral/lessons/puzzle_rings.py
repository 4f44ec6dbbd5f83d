n, goal = int(input()), int(input())
# shown
s = 1
while s * s < goal:
    s += 2
y = (n - s) // 2 + 1
x = y
back = s * s - goal
for i in range(back):
    side = i // (s - 1)
    if side == 0:
        y += 1
    elif side == 1:
        x += 1
    elif side == 2:
        y -= 1
    else:
        x -= 1
print(y, x)
