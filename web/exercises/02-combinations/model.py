def show() -> None:
    print("[" + " ".join(map(str, x[1:])) + "]", end=" ")


def search(i: int) -> None:
    if i > k:
        show()
        return
    for j in range(x[i - 1] + 1, n - k + i + 1):
        x[i] = j
        search(i + 1)


for _ in range(int(input())):
    n, k = map(int, input().split())
    x = [0] * (k + 1)
    search(1)
    print()
