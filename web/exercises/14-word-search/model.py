MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def search(i: int, r: int, c: int) -> bool:
    if i == len(word):
        return True
    if r < 0 or r == rows or c < 0 or c == cols:
        return False
    if used[r][c] or grid[r][c] != word[i]:
        return False
    used[r][c] = True
    for dr, dc in MOVES:
        if search(i + 1, r + dr, c + dc):
            return True
    used[r][c] = False
    return False


def in_grid() -> bool:
    for r in range(rows):
        for c in range(cols):
            if search(0, r, c):
                return True
    return False


for _ in range(int(input())):
    rows, cols = map(int, input().split())
    grid = [input().strip() for _ in range(rows)]
    word = input().strip()
    used = [[False] * cols for _ in range(rows)]
    print(1 if in_grid() else 0)
