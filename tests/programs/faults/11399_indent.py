n = int(input())
minutes = sorted(map(int, input().split()))
waited = total = 0
for each in minutes:
    waited += each
total += waited  # fault
print(total)
