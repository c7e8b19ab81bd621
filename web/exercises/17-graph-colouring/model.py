neighbours: list[list[int]] = []


def fits(u: int, c: int) -> bool:
    for v in neighbours[u]:
        if colour[v] == c:
            return False
    return True


def search(u: int) -> bool:
    if u > n:
        return True
    for c in range(1, k + 1):
        if fits(u, c):
            colour[u] = c
            if search(u + 1):
                return True
            colour[u] = 0
    return False


for _ in range(int(input())):
    n, m, k = map(int, input().split())
    neighbours = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v = map(int, input().split())
        neighbours[u].append(v)
        neighbours[v].append(u)
    colour = [0] * (n + 1)
    if search(1):
        print(*colour[1:])
    else:
        print(-1)
