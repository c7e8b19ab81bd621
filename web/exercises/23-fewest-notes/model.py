best = 0


def search(i: int, total: int, taken: int) -> None:
    global best
    if total > target or taken >= best:
        return
    if total == target:
        best = taken
        return
    if i == n:
        return
    search(i + 1, total + a[i], taken + 1)
    search(i + 1, total, taken)


for _ in range(int(input())):
    n, target = map(int, input().split())
    a = list(map(int, input().split()))
    best = n + 1
    search(0, 0, 0)
    print(best if best <= n else -1)
