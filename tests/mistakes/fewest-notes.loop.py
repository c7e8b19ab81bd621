INF = 10**9
ans = INF


def Try(start, tong, so_to):
    global ans
    if so_to >= ans:
        return
    if tong == s:
        ans = min(ans, so_to)
        return
    for j in range(start, n):
        if tong + a[j] > s:
            continue
        Try(j + 1, tong + a[j], so_to + 1)


for _ in range(int(input())):
    n, s = map(int, input().split())
    a = list(map(int, input().split()))
    ans = INF
    Try(0, 0, 0)
    print(-1 if ans == INF else ans)
