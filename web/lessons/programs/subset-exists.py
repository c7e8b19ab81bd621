n, target = map(int, input().split())
X = [0] + [int(word) for word in input().split()]

def solve(i, T):
    if T == 0: return True
    if T < 0 or i == 0: return False
    return solve(i - 1, T - X[i]) or solve(i - 1, T)

print("YES" if solve(n, target) else "NO")
