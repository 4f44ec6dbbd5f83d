n = int(input())
# [table]
win = [False] * (n + 1)
for i in range(1, n + 1):
    # [one]
    if not win[i - 1]:  # @1 not win[i - 1]
        win[i] = True
    # @2-2 win[i] = False
    # [exists]
    if i >= 3 and not win[i - 3]:  # @2 i >= 3 and not win[i - 3]
        win[i] = True  # @2
    if i >= 4 and not win[i - 4]:  # @3 i >= 4 and not win[i - 4]
        win[i] = True  # @3
print("SK" if win[n] else "CY")
