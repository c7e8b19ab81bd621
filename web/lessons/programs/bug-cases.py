found = 0
col, down, up = [False] * 21, [False] * 41, [False] * 41

def place(r):
    global found
    for j in range(1, n + 1):
        if col[j] or down[r - j + n] or up[r + j]: continue
        col[j] = down[r - j + n] = up[r + j] = True
        if r == n: found += 1
        else: place(r + 1)
        col[j] = down[r - j + n] = up[r + j] = False

for _ in range(int(input())):
    n = int(input())
    place(1)
    print(found)
