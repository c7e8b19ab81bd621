def search(i: int) -> None:
    pass


n = int(input())
