N = int(input())
who = ["CY", "SK", "CY", "SK", "SK"]
k = 5
while k <= N:
    if who[k - 1] == "SK" and who[k - 3] == "SK" and who[k - 4] == "SK":
        who.append("CY")
    else:
        who.append("SK")
    k += 1
print(who[N])
