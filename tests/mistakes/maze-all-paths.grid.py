HUONG = [("D", 1, 0), ("L", 0, -1), ("R", 0, 1), ("U", -1, 0)]
ok = False


def di(i, j, s):
    global ok
    if i == n - 1 and j == n - 1:
        print(s, end=" ")
        ok = True
        return
    a[i][j] = 0
    for ten, dx, dy in HUONG:
        x, y = i + dx, j + dy
        if 0 <= x < n and 0 <= y < n and a[x][y] == 1:
            di(x, y, s + ten)
    a[i][j] = 1


for _ in range(int(input())):
    n = int(input())
    a = [list(map(int, input().split())) for _ in range(n)]
    ok = False
    if a[0][0] == 1:
        di(0, 0, "")
    print("" if ok else "-1")
