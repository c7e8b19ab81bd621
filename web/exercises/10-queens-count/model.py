def search(i: int) -> int:
    if i == n:
        return 1
    total = 0
    for j in range(n):
        if not (col[j] or down[i - j + n] or up[i + j]):
            col[j] = down[i - j + n] = up[i + j] = True
            total += search(i + 1)
            col[j] = down[i - j + n] = up[i + j] = False
    return total


for _ in range(int(input())):
    n = int(input())
    col = [False] * n
    down = [False] * (2 * n)
    up = [False] * (2 * n)
    print(search(0))
