cur = []
res = []


def Try(i, s):
    if s == k:
        res.append(cur[:])
        return
    if i == n or s > k:
        return
    cur.append(a[i])
    Try(i + 1, s + a[i])
    cur.pop()
    Try(i + 1, s)


for _ in range(int(input())):
    n, k = map(int, input().split())
    a = [int(x) for x in input().split()]
    a.sort()
    res = []
    Try(0, 0)
    if len(res) == 0:
        print(-1, end="")
    print(*[str(x).replace(",", "") for x in res])
