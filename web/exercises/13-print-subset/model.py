chosen: list[int] = []


def search(i: int, rest: int) -> bool:
    if rest == 0:
        return True
    if rest < 0 or i == n:
        return False
    chosen.append(a[i])
    if search(i + 1, rest - a[i]):
        return True
    chosen.pop()
    return search(i + 1, rest)


for _ in range(int(input())):
    n, target = map(int, input().split())
    a = list(map(int, input().split()))
    chosen.clear()
    if search(0, target):
        print("[" + " ".join(map(str, chosen)) + "]")
    else:
        print(-1)
