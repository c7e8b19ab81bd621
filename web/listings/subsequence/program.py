n = ${n}
#% if base == 0
X = [${items}]
#% else
X = [None, ${items}]
#% endif
#% if givens
GIVEN = {${given-places}}  # the places picked by hand
#% endif
chosen, best = [], []

def fits(x):
    #% if kind == "non-decreasing"
    return not chosen or chosen[-1] <= x
    #% elif kind == "strict"
    return not chosen or chosen[-1] < x
    #% elif kind == "concave"
    return len(chosen) < 2 or 2 * chosen[-1] > chosen[-2] + x
    #% else
    return len(chosen) < 2 or 2 * chosen[-1] < chosen[-2] + x
    #% endif

#% if givens
def givens_clash():
    for i in sorted(GIVEN):
        if not fits(X[i]): return True
        chosen.append(X[i])
    chosen.clear()
    return False
#% endif

#% if strategy == "bound"
def can_win(length, i):
    return length + (n - 1 + BASE - i) > len(best)  # even with every item after i
#% endif

def search(i):  #@ start
    if i == n + BASE:
        if len(chosen) > len(best):
            best[:] = chosen  #@ solution
        return
    #% if givens
    if i in GIVEN:
        if fits(X[i]):
            chosen.append(X[i])
            search(i + 1)
            chosen.pop()
        return
    #% endif
    #% if strategy == "bound"
    if fits(X[i]) and can_win(len(chosen) + 1, i):  #@ rejected take
        chosen.append(X[i])  #@ placed take
        search(i + 1)
        chosen.pop()  #@ undone take
    if can_win(len(chosen), i):  #@ rejected skip
        search(i + 1)  #@ placed skip, undone skip
    #% else
    if fits(X[i]):  #@ rejected take
        chosen.append(X[i])  #@ placed take
        search(i + 1)
        chosen.pop()  #@ undone take
    search(i + 1)  #@ placed skip, undone skip
    #% endif

#% if givens
if not givens_clash():
    search(BASE)
print(best or "No solution")
#% else
search(BASE)
print(best)
#% endif
