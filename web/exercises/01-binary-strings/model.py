def show() -> None:
    print("".join(map(str, x)), end=" ")


def search(i: int) -> None:
    if i == n:
        show()
        return
    for j in range(2):
        x[i] = j
        search(i + 1)


for _ in range(int(input())):
    n = int(input())
    x = [0] * n
    search(0)
    print()
