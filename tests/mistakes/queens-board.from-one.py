x = [0] * 13
cot, xuoi, nguoc = [0] * 13, [0] * 25, [0] * 25


def Try(i):
    if i > n:
        return True
    for j in range(1, n + 1):
        p, q = i - j + n, i + j
        if cot[j] == 0 and xuoi[p] == 0 and nguoc[q] == 0:
            x[i] = j
            cot[j] = xuoi[p] = nguoc[q] = 1
            if Try(i + 1):
                return True
            cot[j] = xuoi[p] = nguoc[q] = 0
    return False


for _ in range(int(input())):
    n = int(input())
    cot, xuoi, nguoc = [0] * 13, [0] * 25, [0] * 25
    found = Try(1)
    if found:
        print(*x[1 : n + 1])
    else:
        print(-1)
