chosen: list[int] = []
found = False


def show() -> None:
    global found
    found = True
    print("[" + " ".join(map(str, chosen)) + "]", end="")


def search(start: int, rest: int) -> None:
    if rest == 0:
        show()
        return
    for j in range(start, n):
        if a[j] <= rest:
            chosen.append(a[j])
            search(j, rest - a[j])
            chosen.pop()


for _ in range(int(input())):
    n, target = map(int, input().split())
    a = list(map(int, input().split()))
    found = False
    search(0, target)
    print("" if found else -1)
