#% if strategy == "strong"
from fractions import Fraction

#% endif
n, W = ${n}, ${capacity}
#% if base == 0
w = [${weights}]
v = [${items}]
#% else
w = [None, ${weights}]
v = [None, ${items}]
#% endif
#% if givens
bag = [${given-places}]  # the places picked by hand
#% else
bag = []
#% endif
best, best_bag = -1, []
#% if strategy == "strong"
# the items by falling value per weight
#% if base == 0
order = sorted(range(n), key=lambda i: -Fraction(v[i], w[i]))
#% else
order = [None] + sorted(range(1, n + 1), key=lambda i: -Fraction(v[i], w[i]))
#% endif

# The most that the bag could be worth once the items after order[t] are decided too.
def bound(t, weight, value):
    for i in order[t + 1:]:
        #% if givens
        if i in bag: continue  # picked by hand
        #% endif
        if weight + w[i] > W:
            #% if bug
            return value  # should add the part of item i that fits  #@ changed
            #% else
            return value + (W - weight) * v[i] // w[i]  # and the part of item i that fits
            #% endif
        weight, value = weight + w[i], value + v[i]
    return value
#% elif strategy == "bound"

# The most that the bag could be worth once the items after i are decided too.
def bound(i, value):
    #% if givens
    rest = [v[k] for k in range(i + 1, n + BASE) if k not in bag]
    #% else
    rest = v[i + 1:]
    #% endif
    #% if bug
    return value + max(rest, default=0)  # should add every item  #@ changed
    #% else
    return value + sum(rest)
    #% endif
#% endif

#% if strategy == "strong"
def search(t, weight, value):  #@ start
    global best, best_bag
    if t == n + BASE:
#% else
def search(i, weight, value):  #@ start
    global best, best_bag
    if i == n + BASE:
#% endif
        if value > best:
            best, best_bag = value, sorted(bag)  #@ solution
        return
    #% if strategy == "strong"
    i = order[t]
    #% if givens
    if i in bag: return search(t + 1, weight, value)  # picked by hand
    #% endif
    if weight + w[i] <= W and bound(t, weight + w[i], value + v[i]) > best:  #@ rejected take
        bag.append(i)  #@ placed take
        search(t + 1, weight + w[i], value + v[i])
        bag.pop()  #@ undone take
    if bound(t, weight, value) > best:  #@ rejected skip
        search(t + 1, weight, value)  #@ placed skip, undone skip
    #% else
    #% if givens
    if i in bag: return search(i + 1, weight, value)  # picked by hand
    #% endif
    #% if strategy == "bound"
    if weight + w[i] <= W and bound(i, value + v[i]) > best:  #@ rejected take
    #% else
    if weight + w[i] <= W:  #@ rejected take
    #% endif
        bag.append(i)  #@ placed take
        search(i + 1, weight + w[i], value + v[i])
        bag.pop()  #@ undone take
    #% if strategy == "bound"
    if bound(i, value) > best:  #@ rejected skip
        search(i + 1, weight, value)  #@ placed skip, undone skip
    #% else
    search(i + 1, weight, value)  #@ placed skip, undone skip
    #% endif
    #% endif

#% if givens
if sum(w[i] for i in bag) > W:
    print("No solution")
else:
    search(BASE, sum(w[i] for i in bag), sum(v[i] for i in bag))
    print(best, best_bag)
#% else
search(BASE, 0, 0)
print(best, best_bag)
#% endif
