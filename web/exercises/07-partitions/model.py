parts: list[int] = []
answers: list[list[int]] = []


def show() -> None:
    print(len(answers))
    for answer in answers:
        text = " ".join(map(str, answer))
        print("(" + text + ")", end=" ")
    print()


def search(rest: int, largest: int) -> None:
    if rest == 0:
        answers.append(parts.copy())
        return
    for j in range(min(rest, largest), 0, -1):
        parts.append(j)
        search(rest - j, j)
        parts.pop()


for _ in range(int(input())):
    n = int(input())
    answers.clear()
    search(n, n)
    show()
