#% if kind == "combinations"
n, k = ${n}, ${k}
#% elif kind == "word"
word = [${letters}]
# each different letter, and how many of it are left
letter = [None] + sorted(set(word))
copies = [word.count(c) for c in letter]
n, k = len(set(word)), len(word)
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
    #% if kind in ["combinations", "word"]
    if i == k + BASE:
    #% else
    if i == n + BASE:
    #% endif
        #% if kind == "word"
        print("".join(letter[v] for v in x[BASE:]))  #@ solution
        #% elif kind == "binary"
        print(*x[BASE:], sep="")  #@ solution
        #% else
        print(*x[BASE:])  #@ solution
        #% endif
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
    #% elif kind == "word"
    for v in range(1, n + 1):
        if copies[v] == 0: continue  #@ rejected
        copies[v] -= 1
    #% elif base == 0
    for v in range(x[-1] + 1 if i > 0 else 1, n - k + i + 2):
    #% else
    for v in range(x[-1] + 1 if i > 1 else 1, n - k + i + 1):
    #% endif
        x.append(v)  #@ placed
        #% if find == "first"
        if fill(i + 1): return True
        #% else
        fill(i + 1)
        #% endif
        x.pop()  #@ undone
        #% if kind == "word"
        copies[v] += 1
        #% endif
    #% if find == "first"
    return False
    #% endif

#% if givens and kind == "permutations"
if len(set(x)) < len(x):  # the givens break a rule
    print("No solution")
else:
    fill(${start})
#% elif givens and kind == "word"
for v in x[BASE:]:
    copies[v] -= 1
if min(copies) < 0:  # the givens break a rule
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
