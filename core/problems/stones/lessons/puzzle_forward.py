n = int(input())
# shown
lose = [0] * (n + 5)
for i in range(n + 5):
    lose[i] = 1
for j in range(n):
    if lose[j] == 1:
        lose[j + 1] = 0
        lose[j + 3] = 0
        lose[j + 4] = 0
if lose[n] == 1:
    print("CY")
else:
    print("SK")
