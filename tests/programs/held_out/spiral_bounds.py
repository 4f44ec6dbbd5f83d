def solve(n, k):
    arr = [[0] * n for _ in range(n)]
    top, bottom, left, right = 0, n - 1, 0, n - 1
    cur = n * n
    while top < bottom:
        for i in range(top, bottom):
            arr[i][left] = cur
            cur -= 1
        for j in range(left, right):
            arr[bottom][j] = cur
            cur -= 1
        for i in range(bottom, top, -1):
            arr[i][right] = cur
            cur -= 1
        for j in range(right, left, -1):
            arr[top][j] = cur
            cur -= 1
        top += 1
        bottom -= 1
        left += 1
        right -= 1
    arr[top][left] = 1
    y = x = 0
    for i in range(n):
        print(*arr[i])
        for j in range(n):
            if arr[i][j] == k:
                y, x = i + 1, j + 1
    print(y, x)


solve(int(input()), int(input()))
