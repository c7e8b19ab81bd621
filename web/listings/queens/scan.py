#% include "board.py"

def safe(r, j):
    #% if givens
    for i in [*range(BASE, r), *GIVEN]:
    #% else
    for i in range(BASE, r):
    #% endif
        #% if bug == "no-diagonal"
        if Q[i] in (j, j + (r - i)):  # j - (r - i) dropped  #@ changed
        #% else
        if Q[i] in (j, j + (r - i), j - (r - i)):
        #% endif
            return False
    return True

#% include "place.py"
