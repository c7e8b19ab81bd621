def search(i: int) -> None:
    pass


for _ in range(int(input())):
    pass
