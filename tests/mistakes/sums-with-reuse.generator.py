def ways(a, start, rest, path):
    if rest == 0:
        yield path
        return
    for j in range(start, len(a)):
        if a[j] > rest:
            break
        yield from ways(a, j, rest - a[j], path + [a[j]])


for _ in range(int(input())):
    n, x = map(int, input().split())
    a = list(map(int, input().split()))
    out = "".join("[" + " ".join(map(str, p)) + "]" for p in ways(a, 0, x, []))
    print(out or -1)
