r, c = map(int, input().split())
# shown
k = max(abs(r), abs(c))
s = 2 * k + 1
e = s * s
if r == k:
    e -= k - c
elif c == -k:
    e -= 3 * k - r
elif r == -k:
    e -= 5 * k + c
else:
    e -= 7 * k + r
print(e)
