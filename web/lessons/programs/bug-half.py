n = int(input())
x = [0] * (n + 1)

def fill(i):
    if i == n:
        print(*x[1:], sep="")
        return
    for v in (0, 1):
        x[i] = v
        fill(i + 1)

fill(1)
