def search(i: int) -> bool:
    if i == n:
        return True
    for j in range(k):
        if load[j] + a[i] <= share:
            load[j] += a[i]
            if search(i + 1):
                return True
            load[j] -= a[i]
        if load[j] == 0:
            break
    return False


for _ in range(int(input())):
    n, k = map(int, input().split())
    a = list(map(int, input().split()))
    share = sum(a) // k
    load = [0] * k
    print(1 if sum(a) % k == 0 and search(0) else 0)
