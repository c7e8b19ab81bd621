#% if kind == "combinations"
n, k = ${n}, ${k}
#% else
n = ${n}
#% endif
#% if base == 0
x = [${prefix}]
#% elif givens
x = [None, ${prefix}]
#% else
x = [None]
#% endif

def fill(i):  #@ start
    #% if kind == "combinations"
    if i == k + BASE:
    #% else
    if i == n + BASE:
    #% endif
        print(*x[BASE:])  #@ solution
        #% if find == "first"
        return True
        #% else
        return
        #% endif
    #% if kind == "binary"
    for v in (0, 1):
    #% elif kind == "permutations"
    for v in range(1, n + 1):
        if v in x: continue  #@ rejected
    #% elif base == 0
    for v in range(x[-1] + 1 if i > 0 else 1, n - k + i + 2):
    #% else
    for v in range(x[-1] + 1 if i > 1 else 1, n - k + i + 1):
    #% endif
        x.append(v)  #@ placed
    #% if find == "first"
        if fill(i + 1): return True
        x.pop()  #@ undone
    return False
    #% else
        fill(i + 1)
        x.pop()  #@ undone
    #% endif

#% if givens and kind == "permutations"
if len(set(x)) < len(x):  # the givens break a rule
    print("No solution")
else:
    fill(${start})
#% elif givens and kind == "combinations"
given = x[BASE:]
if given != sorted(set(given)) or given[-1] + k - len(given) > n:
    print("No solution")
else:
    fill(${start})
#% else
fill(${start})
#% endif
