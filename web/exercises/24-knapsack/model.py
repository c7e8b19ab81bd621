best = 0


def search(i: int, weight: int, value: int) -> None:
    global best
    if value + rest[i] <= best:
        return
    if i == n:
        best = value
        return
    if weight + w[i] <= capacity:
        search(i + 1, weight + w[i], value + v[i])
    search(i + 1, weight, value)


for _ in range(int(input())):
    n, capacity = map(int, input().split())
    w = list(map(int, input().split()))
    v = list(map(int, input().split()))
    rest = [sum(v[i:]) for i in range(n + 1)]
    best = 0
    search(0, 0, 0)
    print(best)
