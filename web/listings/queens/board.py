n = ${n}
#% if givens
QUEENS = [${given-tuples}]
if any(r == i or abs(j - c) in (0, abs(r - i))  # the givens break a rule
       for k, (r, j) in enumerate(QUEENS) for i, c in QUEENS[:k]):
    print("No solution")
    raise SystemExit
Q = dict(QUEENS)  # row -> column of its queen
GIVEN = dict(Q)
#% else
Q = {}  # row -> column of its queen
#% endif
