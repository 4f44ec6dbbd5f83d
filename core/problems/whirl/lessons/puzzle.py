r, c = map(int, input().split())
# shown
k = max(abs(r), abs(c))
e = (2 * k + 1) ** 2
if r == k:
    print(e - (k - c))
elif c == -k:
    print(e - 3*k + r)
elif r == -k:
    print(e - 5*k - c)
else:
    print(e - 7*k - r)
