n = int(input("kg? "))  # fault
bags = 0
while n > 0 and n % 5:
    n -= 3
    bags += 1
    print("left", n)  # fault
print(bags + n // 5 if n >= 0 else -1)
