best = 10**9


def search(i: int, city: int, cost: int) -> None:
    global best
    if i == n:
        best = min(best, cost + c[city][0])
        return
    for j in range(1, n):
        if not visited[j]:
            spent = cost + c[city][j]
            if spent + (n - i) * cheapest < best:
                visited[j] = True
                search(i + 1, j, spent)
                visited[j] = False


n = int(input())
c = [list(map(int, input().split())) for _ in range(n)]
roads = [x for row in c for x in row if x > 0]
cheapest = min(roads, default=0)
visited = [False] * n
search(1, 0, 0)
print(best)
