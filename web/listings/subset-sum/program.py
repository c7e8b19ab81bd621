#% include "head.py"

def cut(i, T):
    #% if strategy == "pruned" and givens
    rest = sum(X[k] for k in range(BASE, i + BASE) if k not in GIVEN)
    return T < 0 or rest < T
    #% elif strategy == "pruned"
    rest = sum(X[BASE:i + BASE])
    return T < 0 or rest < T
    #% elif bug == "flipped-cut"
    return T > 0  # should be T < 0  #@ changed
    #% elif bug == "negative-items"
    return T < 0  # wrong once an item is negative  #@ changed
    #% else
    return T < 0
    #% endif

#% if kind == "distinct"
# Has an equal number been skipped? Then taking this one finds nothing new.
def repeats(i):
    return any(X[p] == X[i - 1 + BASE] and p not in chosen for p in range(i + BASE, len(X)))

#% endif
#% if find == "first"
# Makes T from the first i numbers.
def solve(i, T):  #@ start
    if T == 0:
        print([X[k] for k in sorted(chosen)])  #@ solution
        return True
    if i == 0:
        return False
    #% if givens
    if i - 1 + BASE in GIVEN:
        return solve(i - 1, T)
    #% endif
    x = X[i - 1 + BASE]
    #% if kind == "distinct"
    if not repeats(i) and not cut(i - 1, T - x):  #@ rejected take
    #% else
    if not cut(i - 1, T - x):  #@ rejected take
    #% endif
        chosen.append(i - 1 + BASE)  #@ placed take
        if solve(i - 1, T - x): return True
        chosen.pop()  #@ undone take
    if not cut(i - 1, T):  #@ rejected skip
        if solve(i - 1, T): return True  #@ placed skip, undone skip
    return False
#% else
count = 0

# Makes T from the first i numbers.
def solve(i, T):  #@ start
    global count
    if T == 0 and i == 0:  # counts only once no items remain: a zero may still join
        print([X[k] for k in sorted(chosen)])  #@ solution
        count += 1
        return
    if i == 0:
        return
    #% if givens
    if i - 1 + BASE in GIVEN:
        return solve(i - 1, T)
    #% endif
    x = X[i - 1 + BASE]
    #% if kind == "distinct"
    if not repeats(i) and not cut(i - 1, T - x):  #@ rejected take
    #% else
    if not cut(i - 1, T - x):  #@ rejected take
    #% endif
        chosen.append(i - 1 + BASE)  #@ placed take
        solve(i - 1, T - x)
        chosen.pop()  #@ undone take
    if not cut(i - 1, T):  #@ rejected skip
        solve(i - 1, T)  #@ placed skip, undone skip
#% endif

#% include "target.py"
#% if find == "first" and strategy == "plain"
if cut(${n}, T) or not solve(${n}, T):
#% elif find == "first"
if not solve(${n}, T):
#% elif strategy == "plain"
if not cut(${n}, T): solve(${n}, T)
if count == 0:
#% else
solve(${n}, T)
if count == 0:
#% endif
    print("No solution")
