def safe(q, j):
    r = len(q)
    for i in range(r):
        if q[i] == j or abs(q[i] - j) == r - i:
            return False
    return True


def collect(q):
    if len(q) == 8:
        boards.append(q[:])
        return
    for j in range(8):
        if safe(q, j):
            q.append(j)
            collect(q)
            q.pop()


boards = []
collect([])
for _ in range(int(input())):
    a = [list(map(int, input().split())) for _ in range(8)]
    print(max(sum(a[i][j] for i, j in enumerate(b)) for b in boards))
