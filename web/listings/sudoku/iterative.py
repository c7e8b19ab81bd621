#% include "grid.py"

#% include "feasible.py"

#% if find == "first"
def solve():  #@ start
#% else
count = 0

def solve():  #@ start
    global count
#% endif
    blanks = [cell for cell in grid if grid[cell] == 0]
    stack, d = [], 1  # the digits placed, and the next to try
    while True:
        if len(stack) == len(blanks):
            show()  #@ solution
            #% if find == "first"
            return True
            #% else
            count += 1
            d = N + 1
            #% endif
        if d <= N:
            r, c = blanks[len(stack)]
            if feasible(r, c, d):  #@ rejected
                grid[r, c] = d  #@ placed
                stack.append(d)
                d = 0
        elif stack:
            d = stack.pop()
            r, c = blanks[len(stack)]
            grid[r, c] = 0  #@ undone
        else:
            #% if find == "first"
            return False
            #% else
            return
            #% endif
        d += 1

#% include "main.py"
