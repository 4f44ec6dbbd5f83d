n = int(input())
# shown
win = [False] * (n + 1)
for i in range(n + 1):
    for k in (1, 3, 4):
        if k > i:
            break
        if not win[i - k]:
            win[i] = True
if win[n]:
    print("SK")
else:
    print("CY")
