chosen: list[int] = []
found = False


def show() -> None:
    global found
    found = True
    print("[" + " ".join(map(str, chosen)) + "]", end=" ")


def search(start: int, total: int) -> None:
    if total == k:
        show()
        return
    for j in range(start, n):
        if total + a[j] <= k:
            chosen.append(a[j])
            search(j + 1, total + a[j])
            chosen.pop()


for _ in range(int(input())):
    n, k = map(int, input().split())
    a = sorted(map(int, input().split()))
    found = False
    search(0, 0)
    print("" if found else -1)
