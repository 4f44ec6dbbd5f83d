n = int(input())
numbers = list(map(int, input().split()))
most = -1e9  # fault
least = 1e9  # fault


def go(at, value, plus, minus, times, over):
    global most, least
    if at == n:
        most = max(most, value)
        least = min(least, value)
        return
    if plus:
        go(at + 1, value + numbers[at], plus - 1, minus, times, over)
    if minus:
        go(at + 1, value - numbers[at], plus, minus - 1, times, over)
    if times:
        go(at + 1, value * numbers[at], plus, minus, times - 1, over)
    if over:
        go(at + 1, int(value / numbers[at]), plus, minus, times, over - 1)


go(1, numbers[0], *map(int, input().split()))
print(most)
print(least)
