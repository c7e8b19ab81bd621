def gen(s, left, right):
    if len(s) == 2 * n:
        print("".join(s), end=" ")
        return
    if left < n:
        s.append("(")
        gen(s, left + 1, right)
        s.pop()
    if right < left:
        s.append(")")
        gen(s, left, right + 1)
        s.pop()


for _ in range(int(input())):
    n = int(input())
    gen([], 0, 0)
    print()
