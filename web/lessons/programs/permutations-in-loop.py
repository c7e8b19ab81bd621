n = int(input())
x = []

def fill(i):
    for v in range(1, n + 1):
        if v in x: continue
        x.append(v)
        if i == n:  # the base case
            print(*x)
        else:
            fill(i + 1)
        x.pop()

fill(1)
