#% include "grid.py"

rows, cols, boxes = [0] * (N + BASE), [0] * (N + BASE), [0] * N

def flip(r, c, bit):
    rows[r] ^= bit
    cols[c] ^= bit
    boxes[box(r, c)] ^= bit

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
    r, c = blanks[0]
    free = (1 << N) - 1 & ~(rows[r] | cols[c] | boxes[box(r, c)])
    while free:
        bit = free & -free
        free -= bit
        d = bit.bit_length()
        grid[r, c] = d  #@ placed
        flip(r, c, bit)
        #% if find == "first"
        if solve(): return True
        #% else
        solve()
        #% endif
        flip(r, c, bit)
        grid[r, c] = 0  #@ undone
    #% if find == "first"
    return False
    #% endif

for (r, c), d in grid.items():
    flip(r, c, 1 << d >> 1)
#% include "main.py"
