#% if find == "first"
def place(r):  #@ start
    if r == n + BASE:
        print(*(Q[i] for i in sorted(Q)))  #@ solution
        return True
#% else
count = 0

def place(r):  #@ start
    global count
    if r == n + BASE:
        print(*(Q[i] for i in sorted(Q)))  #@ solution
        count += 1
        return
#% endif
    #% if givens
    if r in GIVEN:
        return place(r + 1)
    #% endif
    for j in range(BASE, n + BASE):
        #% if strategy == "brute"
        if r != LAST or no_clash({**Q, r: j}):  #@ rejected
        #% else
        if safe(r, j):  #@ rejected
        #% endif
            Q[r] = j  #@ placed
            #% if strategy == "arrays"
            mark(r, j, True)
            #% endif
            #% if find == "first"
            if place(r + 1): return True
            #% else
            place(r + 1)
            #% endif
            #% if strategy == "arrays" and bug == "no-undo"
            # mark(r, j, False)  was removed  #@ undone, changed
            #% elif strategy == "arrays"
            mark(r, j, False)  #@ undone
            #% elif bug == "no-undo"
            # del Q[r]  was removed  #@ undone, changed
            #% else
            del Q[r]  #@ undone
            #% endif
    #% if find == "first"
    return False
    #% endif

#% if strategy == "arrays" and givens
for r, j in GIVEN.items():
    mark(r, j, True)
#% endif
#% if find == "first"
if not place(BASE):
    print("No solution")
#% else
place(BASE)
if count == 0:
    print("No solution")
#% endif
