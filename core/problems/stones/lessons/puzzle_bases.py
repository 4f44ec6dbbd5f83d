n = int(input())
# shown
dp = [0] * (n + 5)
dp[1] = 1
dp[2] = 0
dp[3] = 1
dp[4] = 1
for i in range(5, n+1):
    s = dp[i - 1]
    s += dp[i - 3]
    s += dp[i - 4]
    if s < 3:
        dp[i] = 1
if dp[n] > 0:
    print("SK")
else:
    print("CY")
