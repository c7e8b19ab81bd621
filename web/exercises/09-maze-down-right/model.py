found = False


def show(path: str) -> None:
    global found
    found = True
    print(path, end=" ")


def search(r: int, c: int, path: str) -> None:
    if r == n or c == n or a[r][c] == 0:
        return
    if r == n - 1 and c == n - 1:
        show(path)
        return
    search(r + 1, c, path + "D")
    search(r, c + 1, path + "R")


def read_row() -> list[int]:
    return list(map(int, input().split()))


for _ in range(int(input())):
    n = int(input())
    a = [read_row() for _ in range(n)]
    found = False
    search(0, 0, "")
    print("" if found else -1)
