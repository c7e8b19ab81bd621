n = int(input())
x = [0] * (n + 1)
col, down, up = [False] * 20, [False] * 40, [False] * 40


def place(i: int) -> None:
    for j in range(1, n + 1):
        if not (col[j] or down[i - j + n] or up[i + j]):
            x[i] = j
            col[j] = down[i - j + n] = up[i + j] = True
            if i == n:
                print(*x[1:])
            else:
                place(i + 1)
            col[j] = down[i - j + n] = up[i + j] = False
            x[i] = 0


place(1)
