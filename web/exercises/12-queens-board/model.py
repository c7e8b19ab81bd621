def search(i: int) -> bool:
    if i == n:
        return True
    for j in range(n):
        if not (col[j] or down[i - j + n] or up[i + j]):
            x[i] = j + 1
            col[j] = down[i - j + n] = up[i + j] = True
            if search(i + 1):
                return True
            col[j] = down[i - j + n] = up[i + j] = False
    return False


for _ in range(int(input())):
    n = int(input())
    x = [0] * n
    col = [False] * n
    down = [False] * (2 * n)
    up = [False] * (2 * n)
    if search(0):
        print(*x)
    else:
        print(-1)
