def hoan_vi(dau, con_lai, tap):
    if not con_lai:
        tap.add(dau)
        return
    for i, c in enumerate(con_lai):
        if c in con_lai[:i]:
            continue
        hoan_vi(dau + c, con_lai[:i] + con_lai[i + 1 :], tap)


def main():
    for _ in range(int(input())):
        tap = set()
        hoan_vi("", input().strip(), tap)
        print(*sorted(tap))


if __name__ == "__main__":
    main()
