best = []


def extend(start, cur):
    global best
    if len(cur) > len(best):
        best = cur.copy()
    if len(cur) + n - start <= len(best):
        return
    for j in range(start, n):
        if not cur or cur[-1] <= a[j]:
            cur.append(a[j])
            extend(j + 1, cur)
            cur.pop()


for _ in range(int(input())):
    n = int(input())
    a = list(map(int, input().split()))
    best = []
    extend(0, [])
    print("[" + " ".join(map(str, best)) + "]")
