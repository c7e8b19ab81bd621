n, target = map(int, input().split())
X = [0] + [int(word) for word in input().split()]
failed, worked = set(), 0

def solve(i, T):
    global worked
    if T == 0: return True
    if T < 0 or (i, T) in failed: return False  # look it up
    worked += 1
    if i > 0 and (solve(i - 1, T - X[i]) or solve(i - 1, T)):
        return True
    failed.add((i, T))  # write it down
    return False

print("YES" if solve(n, target) else "NO")
print(worked)
