import sys
sys.setrecursionlimit(10_000)

n = ${n}
ROWS = [
${grid}
]
open_cells = {(r, c) for r, row in enumerate(ROWS, BASE) for c, cell in enumerate(row, BASE) if cell == "."}
EXIT = (n - 1 + BASE, n - 1 + BASE)
LINE = range(BASE, n + BASE)
path = [${path}]
visited = set(path)

def neighbours(r, c):
    around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    return [(a, b) for a, b in around if a in LINE and b in LINE]

#% if givens
for k in range(1, len(path)):
    is_step = path[k] in neighbours(*path[k - 1]) and path[k] in open_cells
    if not is_step or path[k] in path[:k]:  # the givens break a rule
        print("No solution")
        raise SystemExit
#% endif

def walk(r, c):  #@ start
    if (r, c) == EXIT:
        print(path)  #@ solution
        return True
    for a, b in neighbours(r, c):
        if (a, b) in open_cells and (a, b) not in visited:  #@ rejected
            visited.add((a, b))
            path.append((a, b))  #@ placed
            if walk(a, b): return True
            path.pop()  # the cell stays visited  #@ undone
    return False

if not walk(*path[-1]):
    print("No solution")
