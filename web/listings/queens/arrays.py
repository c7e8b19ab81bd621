#% include "board.py"
cols = [False] * (n + BASE)
diags1 = [False] * (2 * n - 1)
#% if base == 0
diags2 = [False] * (2 * n - 1)
#% else
diags2 = [False] * (2 * n + 1)
#% endif

def mark(r, j, taken):
    cols[j] = diags1[r - j + n - 1] = diags2[r + j] = taken

def safe(r, j):
    #% if bug == "no-diagonal"
    return not (cols[j] or diags2[r + j])  # diags1 dropped  #@ changed
    #% else
    return not (cols[j] or diags1[r - j + n - 1] or diags2[r + j])
    #% endif

#% include "place.py"
