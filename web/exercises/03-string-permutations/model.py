def show() -> None:
    print("".join(x), end=" ")


def search(i: int) -> None:
    if i == n:
        show()
        return
    for j in range(n):
        if not used[j]:
            x[i] = s[j]
            used[j] = True
            search(i + 1)
            used[j] = False


for _ in range(int(input())):
    s = input().strip()
    n = len(s)
    x = [""] * n
    used = [False] * n
    search(0)
    print()
