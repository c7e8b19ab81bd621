import sys

du_lieu = list(map(int, sys.stdin.read().split()))
n = du_lieu[0]
c = [du_lieu[1 + i * n : 1 + (i + 1) * n] for i in range(n)]
cmin = min(c[i][j] for i in range(n) for j in range(n) if i != j)
da_tham = [False] * n
ky_luc = float("inf")


def nhanh_can(k, u, chi_phi):
    global ky_luc
    if chi_phi + (n - k + 1) * cmin >= ky_luc:
        return
    if k == n:
        ky_luc = min(ky_luc, chi_phi + c[u][0])
        return
    for v in range(1, n):
        if not da_tham[v]:
            da_tham[v] = True
            nhanh_can(k + 1, v, chi_phi + c[u][v])
            da_tham[v] = False


nhanh_can(1, 0, 0)
print(ky_luc)
