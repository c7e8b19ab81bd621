chosen: list[int] = []
best: list[int] = []


def search(i: int) -> None:
    if len(chosen) + (n - i) <= len(best):
        return
    if i == n:
        best[:] = chosen
        return
    if not chosen or chosen[-1] <= a[i]:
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
