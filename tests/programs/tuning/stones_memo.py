import sys

sys.setrecursionlimit(5000)
memo = {0: False}


def wins(left):
    if left in memo:
        return memo[left]
    result = False
    for step in [1, 3, 4]:
        if step <= left and not wins(left - step):
            result = True
    memo[left] = result
    return result


print("SK" if wins(int(input())) else "CY")
