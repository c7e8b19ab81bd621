import sys
sys.setrecursionlimit(10_000)

n = ${n}
maze = [
${grid}
]
STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
LINE = range(BASE, n + BASE)
#% if givens
path = list("${given}")  # the steps made by hand
#% else
path = []
#% endif
visited = {(BASE, BASE)}

def is_open(r, c):
    return maze[r - BASE][c - BASE] == "."

#% if find == "first"
def walk(r, c):  #@ start
    if r == c == n - 1 + BASE:
        print("".join(path))  #@ solution
        return True
#% else
count = 0

def walk(r, c):  #@ start
    global count
    if r == c == n - 1 + BASE:
        print("".join(path))  #@ solution
        count += 1
        return
#% endif
    for letter, (dr, dc) in STEPS.items():
        a, b = r + dr, c + dc
        if a not in LINE or b not in LINE: continue
        if is_open(a, b) and (a, b) not in visited:  #@ rejected
            visited.add((a, b))
            path.append(letter)  #@ placed
    #% if find == "first"
            if walk(a, b): return True
            path.pop()  # the cell stays visited  #@ undone
    return False
    #% else
            walk(a, b)
            path.pop()
            visited.remove((a, b))  # another path may need this cell  #@ undone
    #% endif

r = c = BASE
#% if givens
for letter in path:
    dr, dc = STEPS.get(letter, (0, 0))
    r, c = r + dr, c + dc
    if not is_open(r, c) or (r, c) in visited:  # the givens break a rule
        print("No solution")
        raise SystemExit
    visited.add((r, c))
#% endif
#% if find == "first"
if not walk(r, c):
#% else
walk(r, c)
if count == 0:
#% endif
    print("No solution")
