n, colours = ${n}, ${colours}
EDGES = [
${edges}
]
vertices = range(BASE, n + BASE)
neighbours = {i: [] for i in vertices}
for u, v in EDGES:
    neighbours[u].append(v)
    neighbours[v].append(u)
x = [${paints}]  # x[i] is the colour of vertex i, or 0
found = False

def safe(i, colour):
    return all(x[k] != colour for k in neighbours[i])

#% if strategy == "mrv"
# The blank vertex with the fewest colours left.
def most_cornered():
    blank = [i for i in vertices if x[i] == 0]
    return min(blank, key=lambda i: sum(safe(i, j) for j in range(1, colours + 1)))

def search(blanks):  #@ start
    global found
    if blanks == 0:
#% else
def search(i):  #@ start
    global found
    if i == n + BASE:
#% endif
        print(*x[BASE:])  #@ solution
        found = True
        return
    #% if strategy == "mrv"
    i = most_cornered()
    #% elif givens
    if x[i] != 0: return search(i + 1)  # coloured by hand
    #% endif
    for j in range(1, colours + 1):
        if safe(i, j):  #@ rejected
            x[i] = j  #@ placed
            #% if strategy == "mrv"
            search(blanks - 1)
            #% else
            search(i + 1)
            #% endif
            #% if find == "first"
            if found: return
            #% endif
            x[i] = 0  #@ undone

#% if givens
if all(x[i] == 0 or safe(i, x[i]) for i in vertices):
    #% if strategy == "mrv"
    search(x[BASE:].count(0))
    #% else
    search(BASE)
    #% endif
#% elif strategy == "mrv"
search(n)
#% else
search(BASE)
#% endif
if not found:
    print("No solution")
