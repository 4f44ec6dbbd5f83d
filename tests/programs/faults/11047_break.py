n, left = map(int, input().split())
coins = [int(input()) for _ in range(n)]
used = 0
for coin in reversed(coins):
    if coin <= left:
        used += left // coin
        left %= coin
        break  # fault
print(used)
