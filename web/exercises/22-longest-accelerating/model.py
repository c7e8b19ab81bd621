chosen: list[int] = []
best: list[int] = []


def fits(x: int) -> bool:
    if len(chosen) < 2:
        return True
    return 2 * chosen[-1] > chosen[-2] + x


def search(i: int) -> None:
    if len(chosen) + (n - i) <= len(best):
        return
    if i == n:
        best[:] = chosen
        return
    if fits(a[i]):
        chosen.append(a[i])
        search(i + 1)
        chosen.pop()
    search(i + 1)


for _ in range(int(input())):
    n = int(input())
    a = list(map(int, input().split()))
    best.clear()
    search(0)
    print("[" + " ".join(map(str, best)) + "]")
