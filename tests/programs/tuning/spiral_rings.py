def fill(n):
    a = [[0] * n for _ in range(n)]
    mid = n // 2
    a[mid][mid] = 1
    k = 2
    for ring in range(1, mid + 1):
        low, high = mid - ring, mid + ring
        for c in range(low + 1, high + 1):
            a[low][c] = k
            k += 1
        for r in range(low + 1, high + 1):
            a[r][high] = k
            k += 1
        for c in range(high - 1, low - 1, -1):
            a[high][c] = k
            k += 1
        for r in range(high - 1, low - 1, -1):
            a[r][low] = k
            k += 1
    return a


n = int(input())
goal = int(input())
a = fill(n)
for i in range(n):
    print(" ".join(map(str, a[i])))
for i in range(n):
    if goal in a[i]:
        print(i + 1, a[i].index(goal) + 1)
