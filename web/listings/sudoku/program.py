#% include "grid.py"

#% include "feasible.py"

#% if strategy == "mrv"
def options(cell):
    return sum(feasible(*cell, d) for d in DIGITS)
#% elif strategy == "propagate"
UNITS = ([[(r, c) for c in LINE] for r in LINE] + [[(r, c) for r in LINE] for c in LINE]
         + [[cell for cell in grid if box(*cell) == b] for b in range(N)])

def questions():
    for r, c in grid:  # which digit goes in this cell?
        if grid[r, c] == 0:
            yield [(r, c, d) for d in DIGITS]
    for unit in UNITS:  # where does this digit go?
        for d in DIGITS:
            if all(grid[cell] != d for cell in unit):
                yield [(r, c, d) for r, c in unit if grid[r, c] == 0]

def options(question):
    return sum(feasible(*move) for move in question)
#% endif

#% if find == "first"
def solve():  #@ start
    blanks = [cell for cell in grid if grid[cell] == 0]
    if not blanks:
        show()  #@ solution
        return True
#% else
count = 0

def solve():  #@ start
    global count
    blanks = [cell for cell in grid if grid[cell] == 0]
    if not blanks:
        show()  #@ solution
        count += 1
        return
#% endif
    #% if strategy == "propagate"
    for r, c, d in min(questions(), key=options):
    #% elif strategy == "mrv"
    r, c = min(blanks, key=options)
    for d in DIGITS:
    #% else
    r, c = blanks[0]
    for d in DIGITS:
    #% endif
        if feasible(r, c, d):  #@ rejected
            grid[r, c] = d  #@ placed
            #% if bug == "greedy"
            return solve()  # never tries another digit  #@ changed
            #% elif find == "first"
            if solve(): return True
            #% else
            solve()
            #% endif
            #% if bug == "no-undo"
            # grid[r, c] = 0  was removed  #@ undone, changed
            #% elif bug == "late-undo"
            # d stays in the cell for now  #@ undone
    grid[r, c] = 0  # moved after the loop  #@ changed
            #% elif bug != "greedy"
            grid[r, c] = 0  #@ undone
            #% endif
    #% if find == "first"
    return False
    #% endif

#% include "main.py"
