n = int(input())
x = [0] * (n + 1)
used = [False] * (n + 1)

def fill(i):
    if i == n + 1:
        print(*x[1:])
        return
    for v in range(1, n + 1):
        if not used[v]:
            x[i] = v
            used[v] = True
            fill(i + 1)
        used[v] = False

fill(1)
