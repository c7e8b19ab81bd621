#% if base == 0
X = [${items}]
#% else
X = [None, ${items}]
#% endif
#% if givens
GIVEN = [${given-places}]  # the places picked by hand
chosen = list(GIVEN)
#% else
chosen = []
#% endif
