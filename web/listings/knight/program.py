n = ${n}
path = [${path}]
LINE = range(BASE, n + BASE)
JUMPS = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]

def jumps(r, c):
    return [(r + i, c + j) for i, j in JUMPS if r + i in LINE and c + j in LINE]

#% if givens
for k in range(1, len(path)):
    if path[k] not in jumps(*path[k - 1]) or path[k] in path[:k]:  # the givens break a rule
        print("No solution")
        raise SystemExit
#% endif

#% if strategy == "warnsdorff"
def onward(square):
    return sum(landing not in path for landing in jumps(*square))
#% endif

#% if find == "first"
def tour(r, c):  #@ start
    if len(path) == n * n:
        print(path)  #@ solution
        return True
    #% if strategy == "warnsdorff"
    for a, b in sorted(jumps(r, c), key=onward):
    #% else
    for a, b in jumps(r, c):
    #% endif
        if (a, b) not in path:  #@ rejected
            path.append((a, b))  #@ placed
            if tour(a, b): return True
            path.pop()  #@ undone
    return False

if not tour(*path[-1]):
    print("No solution")
#% else
count = 0

def tour(r, c):  #@ start
    global count
    if len(path) == n * n:
        print(path)  #@ solution
        count += 1
        return
    #% if strategy == "warnsdorff"
    for a, b in sorted(jumps(r, c), key=onward):
    #% else
    for a, b in jumps(r, c):
    #% endif
        if (a, b) not in path:  #@ rejected
            path.append((a, b))  #@ placed
            tour(a, b)
            path.pop()  #@ undone

tour(*path[-1])
if count == 0:
    print("No solution")
#% endif
