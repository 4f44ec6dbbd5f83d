n = int(input())
dp = [0] * (n + 1)
for i in range(1, n + 1):
    for take in (1, 3, 4):
        if i - take >= 0 and dp[i - take] == 0:
            dp[i] = 1
if dp[n] == 1:
    print("SK")
else:
    print("CY")
