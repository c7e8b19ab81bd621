def permutations(s):
    result = []
    path = []
    seen = set()

    def backtrack():
        if len(path) == len(s):
            result.append(list(path))
            return
        for ch in s:
            if ch in seen:
                continue
            seen.add(ch)
            path.append(ch)
            backtrack()
            path.pop()
            seen.remove(ch)

    backtrack()
    return result


for _ in range(int(input())):
    print(" ".join("".join(p) for p in permutations(input().strip())))
