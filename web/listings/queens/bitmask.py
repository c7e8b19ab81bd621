#% include "board.py"
ALL = (1 << n) - 1  # the lowest bit is the first column
#% if givens

def hit_by_given(r):
    return sum(1 << (j - BASE) for j in range(BASE, n + BASE)
               if any(abs(c - j) in (0, abs(i - r)) for i, c in GIVEN.items()))
#% endif

#% if find == "first"
def place(r, cols, left, right):  #@ start
    if r == n + BASE:
        print(*(Q[i] for i in sorted(Q)))  #@ solution
        return True
#% else
count = 0

def place(r, cols, left, right):  #@ start
    global count
    if r == n + BASE:
        print(*(Q[i] for i in sorted(Q)))  #@ solution
        count += 1
        return
#% endif
    #% if givens
    if r in GIVEN:
        return place(r + 1, cols, left >> 1, right << 1)
    free = ALL & ~(cols | left | right | hit_by_given(r))
    #% else
    free = ALL & ~(cols | left | right)
    #% endif
    while free:
        bit = free & -free
        free -= bit
        j = bit.bit_length() - 1 + BASE
        Q[r] = j  #@ placed
#% if find == "first"
        if place(r + 1, cols | bit, (left | bit) >> 1, (right | bit) << 1):
            return True
        del Q[r]  #@ undone
    return False

if not place(BASE, 0, 0, 0):
    print("No solution")
#% else
        place(r + 1, cols | bit, (left | bit) >> 1, (right | bit) << 1)
        del Q[r]  #@ undone

place(BASE, 0, 0, 0)
if count == 0:
    print("No solution")
#% endif
