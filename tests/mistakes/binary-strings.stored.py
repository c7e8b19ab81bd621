def sinh(i):
    if i == n:
        ket_qua.append(a[:])
        return
    for j in (0, 1):
        a[i] = j
        sinh(i + 1)


ket_qua = []
for _ in range(int(input())):
    n = int(input())
    a = [0] * n
    ket_qua.clear()
    sinh(0)
    print(*["".join(map(str, x)) for x in ket_qua])
