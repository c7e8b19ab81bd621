rows, cols = ${rows}, ${cols}
ROWS = [
${grid}
]
#% if base == 0
WORD = ${word}.split()
#% else
WORD = [None] + ${word}.split()
#% endif
grid = {(r, c): letter for r, row in enumerate(ROWS, BASE) for c, letter in enumerate(row.split(), BASE)}
path = []

def candidates():
    if not path:
        return grid
    r, c = path[-1]
    around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    return [(a, b) for a, b in around if BASE <= a < rows + BASE and BASE <= b < cols + BASE]

#% if givens
for k, cell in enumerate([${path}], BASE):
    if cell not in candidates() or cell in path or grid[cell] != WORD[k]:  # the givens break a rule
        print("No solution")
        raise SystemExit
    path.append(cell)
#% endif

#% if find == "first"
def trace(k):  #@ start
    if k == len(WORD):
        print(path)  #@ solution
        return True
    for a, b in candidates():
        if (a, b) not in path and grid[a, b] == WORD[k]:  #@ rejected
            path.append((a, b))  #@ placed
            if trace(k + 1): return True
            path.pop()  #@ undone
    return False

#% if givens
if not trace(len(path) + BASE):
#% else
if not trace(BASE):
#% endif
    print("No solution")
#% else
count = 0

def trace(k):  #@ start
    global count
    if k == len(WORD):
        print(path)  #@ solution
        count += 1
        return
    for a, b in candidates():
        if (a, b) not in path and grid[a, b] == WORD[k]:  #@ rejected
            path.append((a, b))  #@ placed
            trace(k + 1)
            path.pop()  #@ undone

#% if givens
trace(len(path) + BASE)
#% else
trace(BASE)
#% endif
if count == 0:
    print("No solution")
#% endif
