N, HIGH, WIDE = ${n}, ${high}, ${wide}  # the side, and a box's height and width
PUZZLE = [
${rows}
]
grid = {(r, c): d for r, row in enumerate(PUZZLE, BASE) for c, d in enumerate(row, BASE)}
LINE, DIGITS = range(BASE, N + BASE), range(1, N + 1)

def box(r, c):
    return (r - BASE) // HIGH * HIGH + (c - BASE) // WIDE

seen = [(d, unit) for (r, c), d in grid.items() if d != 0
        for unit in [("row", r), ("column", c), ("box", box(r, c))]]
if len(set(seen)) < len(seen):  # the givens break a rule
    print("No solution")
    raise SystemExit

def show():
    for r in LINE:
        print(*(grid[r, c] for c in LINE))
    #% if find == "all"
    print()
    #% endif
