n = int(input())
col, down, up = [False] * 100, [False] * 100, [False] * 100


def place(i: int) -> int:
    if i > n:
        return 1
    found = 0
    for j in range(1, n + 1):
        if not (col[j] or down[i - j + n] or up[i + j]):
            col[j] = down[i - j + n] = up[i + j] = True
            found += place(i + 1)
            col[j] = down[i - j + n] = up[i + j] = False
    return found


print(place(1))
