paths: list[str] = []


def search(r: int, c: int, path: str) -> None:
    if r < 0 or r == n or c < 0 or c == n:
        return
    if a[r][c] == 0 or visited[r][c]:
        return
    if r == n - 1 and c == n - 1:
        paths.append(path)
        return
    visited[r][c] = True
    search(r + 1, c, path + "D")
    search(r, c - 1, path + "L")
    search(r, c + 1, path + "R")
    search(r - 1, c, path + "U")
    visited[r][c] = False


def read_row() -> list[int]:
    return list(map(int, input().split()))


for _ in range(int(input())):
    n = int(input())
    a = [read_row() for _ in range(n)]
    visited = [[False] * n for _ in range(n)]
    paths.clear()
    search(0, 0, "")
    print(" ".join(paths) if paths else -1)
