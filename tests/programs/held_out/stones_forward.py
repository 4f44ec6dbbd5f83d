def main():
    stones = int(input())
    first = [False] * (stones + 5)
    for pile in range(stones):
        if not first[pile]:
            first[pile + 1] = True
            first[pile + 3] = True
            first[pile + 4] = True
    answer = "CY"
    if first[stones]:
        answer = "SK"
    print(answer)


main()
