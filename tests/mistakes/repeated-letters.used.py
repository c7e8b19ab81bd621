def Try(cur):
    if len(cur) == len(s):
        print(cur, end=" ")
        return
    tried = set()
    for j in range(len(s)):
        if not used[j] and s[j] not in tried:
            tried.add(s[j])
            used[j] = True
            Try(cur + s[j])
            used[j] = False


for _ in range(int(input())):
    s = sorted(input().strip())
    used = [False] * 10
    Try("")
    print()
