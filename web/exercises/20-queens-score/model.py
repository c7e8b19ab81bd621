col = [False] * 8
down = [False] * 15
up = [False] * 15
best = 0


def search(i: int, score: int) -> None:
    global best
    if i == 8:
        best = max(best, score)
        return
    for j in range(8):
        if not (col[j] or down[i - j + 7] or up[i + j]):
            col[j] = down[i - j + 7] = up[i + j] = True
            search(i + 1, score + a[i][j])
            col[j] = down[i - j + 7] = up[i + j] = False


def read_row() -> list[int]:
    return list(map(int, input().split()))


for _ in range(int(input())):
    a = [read_row() for _ in range(8)]
    best = 0
    search(0, 0)
    print(best)
