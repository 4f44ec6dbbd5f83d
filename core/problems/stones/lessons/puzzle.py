n = int(input())
# shown
moves = [1,3,4]
win = [False] * (n + 1)
for i in range(n + 1):
    for k in moves:
        if k > i:
            break
        if not win[i - k]:
            win[i] = True
if win[n]:
    print("SK")
else:
    print("CY")
