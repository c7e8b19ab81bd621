#% if givens
T = ${target} - sum(X[k] for k in GIVEN)
if T < 0:
    print("No solution")
    raise SystemExit
#% else
T = ${target}
#% endif
