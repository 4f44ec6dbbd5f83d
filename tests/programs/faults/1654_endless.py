k, need = map(int, input().split())
cables = [int(input()) for _ in range(k)]
low, high = 1, max(cables)
while low < high:  # fault
    length = (low + high) // 2  # fault
    if sum(each // length for each in cables) >= need:
        low = length
    else:
        high = length - 1
print(low)
