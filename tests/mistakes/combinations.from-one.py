def Try(i):
    for j in range(a[i - 1] + 1, n - k + i + 1):
        a[i] = j
        if i == k:
            res.append(a.copy())
        else:
            Try(i + 1)


t = int(input())
while t > 0:
    t -= 1
    n, k = map(int, input().split())
    a = [0] * (k + 1)
    res = []
    Try(1)
    for c in res:
        print("[" + " ".join(str(x) for x in c[1:]) + "]", end=" ")
    print()
