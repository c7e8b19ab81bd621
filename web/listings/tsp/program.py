INF = 10**12  # no road
n = ${n}
c = [
    #% if base == 1
    [],
    #% endif
${costs}
]
cities = range(BASE, n + BASE)
trip = [BASE]
best, best_trip = 10**18, None
#% if strategy == "bound"
roads = [c[u][v] for u in cities for v in cities if u != v and c[u][v] < INF]
#% if bug
cmin = max(roads, default=0)  # should be the cheapest  #@ changed
#% else
cmin = min(roads, default=0)  # the cheapest road of all
#% endif

# The least that a trip can cost, if reaching its i-th city costs this much.
def bound(i, cost):
    return cost + (n + BASE - i) * cmin
#% elif strategy == "strong"
roads = {u: [c[u][v] for v in cities if u != v and c[u][v] < INF] for u in cities}
#% if bug
out = {u: max(roads[u], default=0) for u in cities}  # should be the cheapest  #@ changed
#% else
out = {u: min(roads[u], default=0) for u in cities}  # the cheapest way out of each city
#% endif

# The least that a trip can cost, if reaching its next city costs this much.
def bound(cost):
    return cost + sum(out[u] for u in cities if u not in trip)
#% endif

def can_go(u, j):
    return j not in trip and c[u][j] < INF

def search(i, cost):  #@ start
    global best, best_trip
    u = trip[-1]
    if i == n + BASE:
        if c[u][BASE] < INF and cost + c[u][BASE] < best:
            best, best_trip = cost + c[u][BASE], trip + [BASE]  #@ solution
        return
    #% if strategy == "strong"
    for j in sorted(cities[1:], key=lambda v: c[u][v]):
        if can_go(u, j) and bound(cost + c[u][j]) < best:  #@ rejected
    #% elif strategy == "bound"
    for j in cities[1:]:
        if can_go(u, j) and bound(i, cost + c[u][j]) < best:  #@ rejected
    #% else
    for j in cities[1:]:
        if can_go(u, j):  #@ rejected
    #% endif
            trip.append(j)  #@ placed
            search(i + 1, cost + c[u][j])
            trip.pop()  #@ undone

#% if givens
trip += [${path}]  # the cities visited by hand
cost = sum(c[u][v] for u, v in zip(trip, trip[1:]))
if len(set(trip)) == len(trip) and cost < INF:
    search(len(trip) + BASE, cost)
#% elif base == 0
search(1, 0)
#% else
search(2, 0)
#% endif
if best_trip:
    print(best, best_trip)
else:
    print("No solution")
