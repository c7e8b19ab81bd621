#% if find == "first"
if not solve():
    print("No solution")
#% else
solve()
if count == 0:
    print("No solution")
#% endif
