def solve():
    n, cap = map(int, input().split())
    w = list(map(int, input().split()))
    v = list(map(int, input().split()))
    suffix = [0] * (n + 1)
    for i in range(n - 1, -1, -1):
        suffix[i] = suffix[i + 1] + v[i]
    best = [0]

    def go(i, room, value):
        if i == n:
            best[0] = max(best[0], value)
            return
        if value + suffix[i] <= best[0]:
            return
        if w[i] <= room:
            go(i + 1, room - w[i], value + v[i])
        go(i + 1, room, value)

    go(0, cap, 0)
    print(best[0])


for _ in range(int(input())):
    solve()
