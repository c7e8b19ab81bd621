def show() -> None:
    print("".join(x), end=" ")


def search(i: int) -> None:
    if i == n:
        show()
        return
    for c in letters:
        if stock[c] > 0:
            x[i] = c
            stock[c] -= 1
            search(i + 1)
            stock[c] += 1


for _ in range(int(input())):
    word = input().strip()
    n = len(word)
    letters = sorted(set(word))
    stock = {c: word.count(c) for c in letters}
    x = [""] * n
    search(0)
    print()
