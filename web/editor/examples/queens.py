n = int(input())
x = [0] * (n + 1)


def is_safe(i: int, j: int) -> bool:
    return all(x[k] != j and abs(x[k] - j) != i - k for k in range(1, i))


def place(i: int) -> None:
    if i > n:
        print(*x[1:])
        return
    for j in range(1, n + 1):
        if is_safe(i, j):
            x[i] = j
            place(i + 1)
            x[i] = 0


place(1)
