n = int(input())
win = [False] * 1001
win[1] = True
win[3] = True
win[4] = True
for i in range(5, n + 1):
    win[i] = not win[i - 1] or not win[i - 3] or not win[i - 4]
print("SK" if win[n] else "CY")
