n = ${n}
#% if givens
QUEENS = [${given-tuples}]
for k, (r, j) in enumerate(QUEENS):
    if any(r == i or abs(j - c) in (0, abs(r - i)) for i, c in QUEENS[:k]):  # the givens break a rule
        print("No solution")
        raise SystemExit
Q = dict(QUEENS)  # row -> column of its queen
GIVEN = dict(Q)
#% else
Q = {}  # row -> column of its queen
#% endif
