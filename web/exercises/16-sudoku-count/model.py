def mark(r: int, c: int, d: int, taken: bool) -> None:
    b = r // 3 * 3 + c // 3
    row[r][d] = col[c][d] = box[b][d] = taken


def search(i: int) -> int:
    if i == 81:
        return 1
    r, c = divmod(i, 9)
    if a[r][c] != 0:
        return search(i + 1)
    b = r // 3 * 3 + c // 3
    total = 0
    for d in range(1, 10):
        if not (row[r][d] or col[c][d] or box[b][d]):
            mark(r, c, d, True)
            total += search(i + 1)
            mark(r, c, d, False)
    return total


def read_row() -> list[int]:
    return list(map(int, input().split()))


for _ in range(int(input())):
    a = [read_row() for _ in range(9)]
    row = [[False] * 10 for _ in range(9)]
    col = [[False] * 10 for _ in range(9)]
    box = [[False] * 10 for _ in range(9)]
    for r in range(9):
        for c in range(9):
            mark(r, c, a[r][c], True)
    print(search(0))
