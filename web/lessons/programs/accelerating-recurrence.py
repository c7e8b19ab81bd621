n = int(input())
X = [int(word) for word in input().split()]

def fits(a, b, x):
    return a is None or 2 * b > a + x

def L(i, a, b):
    if i == n: return 0
    take = 0
    if fits(a, b, X[i]): take = 1 + L(i + 1, b, X[i])
    skip = L(i + 1, a, b)
    return max(take, skip)

print(L(0, None, None))
