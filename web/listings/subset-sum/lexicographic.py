#% include "head.py"
# the places from 1, smallest number first
#% if givens
places = [i for i in range(1, ${n} + 1) if i - 1 + BASE not in GIVEN]
#% else
places = range(1, ${n} + 1)
#% endif
#% if base == 0
order = sorted(places, key=lambda i: X[i - 1])
#% else
order = [None] + sorted(places, key=lambda i: X[i])
#% endif

#% if kind == "distinct"
# Has an equal number been skipped? Then taking this one finds nothing new.
def repeats(k):
    if k == BASE:
        return False
    i, before = order[k], order[k - 1]
    return X[before - 1 + BASE] == X[i - 1 + BASE] and before - 1 + BASE not in chosen

#% endif
#% if find == "first"
# Makes T from the k-th smallest number and those after it.
def solve(k, T):  #@ start
    if T == 0:
        print([X[p] for p in chosen])  #@ solution
        return True
    if k == len(order):
        return False
#% else
count = 0

# Makes T from the k-th smallest number and those after it.
def solve(k, T):  #@ start
    global count
    if T == 0 and k == len(order):  # counts only once no items remain: a zero may still join
        print([X[p] for p in chosen])  #@ solution
        count += 1
        return
    if k == len(order):
        return
#% endif
    i = order[k]
    x = X[i - 1 + BASE]
    #% if kind == "distinct"
    if not repeats(k) and x <= T:  #@ rejected take
    #% else
    if x <= T:  #@ rejected take
    #% endif
        chosen.append(i - 1 + BASE)  #@ placed take
    #% if find == "first"
        if solve(k + 1, T - x): return True
        chosen.pop()  #@ undone take
    if solve(k + 1, T): return True  #@ placed skip, undone skip
    return False
    #% else
        solve(k + 1, T - x)
        chosen.pop()  #@ undone take
    solve(k + 1, T)  #@ placed skip, undone skip
    #% endif

#% include "target.py"
#% if find == "first"
if not solve(BASE, T):
#% else
solve(BASE, T)
if count == 0:
#% endif
    print("No solution")
