import sys
sys.setrecursionlimit(2000)

n, target = ${n}, ${target}
#% if base == 0
a = [${items}]
#% else
a = [None, ${items}]
#% endif
parts = []
found = False

def fits(part, rest):
    #% if strategy == "pruned"
    return part == rest or part <= rest - part  # no later part is less than this one
    #% else
    return part <= rest
    #% endif

# Chooses part i from a[first] onwards. The parts from here on must add up to rest.
def search(i, first, rest):  #@ start
    global found
    if rest == 0:
        print(*parts)  #@ solution
        found = True
        return
    for j in range(first, n + BASE):
        if fits(a[j], rest):  #@ rejected
            parts.append(a[j])  #@ placed
            search(i + 1, j, rest - a[j])  # j, not j + 1: it may be used again
            #% if find == "first"
            if found: return
            #% endif
            parts.pop()  #@ undone

#% if givens
GIVEN = [${given-places}]  # the places picked by hand
parts += [a[j] for j in GIVEN]
if parts == sorted(parts) and sum(parts) <= target:
    search(len(parts) + BASE, GIVEN[-1], target - sum(parts))
#% else
search(BASE, BASE, target)
#% endif
if not found:
    print("No solution")
