def show(s: str) -> None:
    print(s, end=" ")


def search(s: str, opened: int, closed: int) -> None:
    if closed == n:
        show(s)
        return
    if opened < n:
        search(s + "(", opened + 1, closed)
    if closed < opened:
        search(s + ")", opened, closed + 1)


for _ in range(int(input())):
    n = int(input())
    search("", 0, 0)
    print()
