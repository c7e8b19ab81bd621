tsp-name = Travelling salesman
tsp-title = Travelling salesman
tsp-pitch = Visit every city and come home, at the least cost.
tsp-goal = Start from city { $home }, visit every other city once and come home, as cheaply as you can. Tap the cities in order; the road home is added for you.
tsp-summary = { $n } cities
tsp-paste-help = Paste a cost matrix, with - or -1 for no road, or one road on each line: two cities and a cost. The number of cities, and then of roads, may come first.
tsp-cities = Size
    .count = { $count } cities
tsp-new = New map
tsp-cost = Cost
tsp-ways-out = Cheapest way out
tsp-matrix = Costs
    .help = From the row’s city to the column’s. Leave a cell empty for no road.
tsp-road = Cost from city { $from } to city { $to }
tsp-both-ways = Edit both ways at once
tsp-switch = Add or remove roads
tsp-first-end = Choose two cities.
    .why = The road between them is added, or removed if it is there.
tsp-second-end = City { $vertex } is chosen.
    .why = Now choose the other end.
tsp-strategy =
    .plain = No bound
    .bound = Weak bound
    .strong = Strong bound
tsp-preset =
    .five = Five cities
    .four = Nearest first fails
    .one-way = Dearer one way
    .nine = Nine cities
    .fifteen = Fifteen cities
    .hamilton = Hamiltonian cycle
    .impossible = No round trip
tsp-watch = Watch how far it gets

tsp-move = city { $city }
tsp-clash = { $rule ->
        [visited] { $last } is visited twice.
        [no-road-home] No road leads home from { $last }.
       *[no-road] No road leads from { $first } to { $last }.
    }
tsp-doomed = No rule is broken, but this cannot become a cheapest round trip.
tsp-impossible = There is no round trip.
    .why = These roads cannot take in every city once and lead home.
tsp-open = It has cost { $total } so far, and can still become a cheapest round trip.
tsp-solved = No round trip is cheaper than this one’s { $total }.
tsp-hint = Go to city { $city }.
    .why = A cheapest round trip goes on that way.

tsp-start = { $strategy ->
        [strong] Choose the next city, the nearest first.
       *[other] Choose the next city, in order of number.
    }
    .why = { $strategy ->
        [bound] The bound is the cost so far, plus the cheapest road of all, { $cheapest }, for each leg left.
        [strong] The bound is the cost so far, plus the cheapest way out of each city that must still be left.
       *[plain] The cheapest round trip so far is the record.
    }
    .rule = A city is rejected if it is visited or no road leads there.{ $strategy ->
        [plain] {""}
       *[other] {" "}One whose bound is not below the record is cut.
    } With the road home, a new record is a solution.
tsp-placed = Go to city { $city }.
    .why = { $end ->
        [home] It is the last. With the road home, the trip costs { $total }.
        [stranded] It is the last, but no road leads home from it.
       *[open] The cost so far is { $cost }.{ $strategy ->
            [plain] {""}
           *[other] {" "}{ $record ->
                [some] The bound could still beat the record.
               *[none] There is no record to beat yet.
            }
        }
    }
tsp-rejected = City { $city } is rejected.
    .why = { $rule ->
        [no-road] No road leads there from city { $here }.
       *[visited] It has been visited already.
    }
tsp-cut = Cut the branch to city { $city }.
    .why = It breaks no rule, but it would cost at least { $bound }, and the record is { $best }.
tsp-undone = Backtrack from city { $city }.
    .why = { $after ->
        [solution] That branch is finished, and its record is kept.
       *[dead-end] The search found no new record down that branch.
    }
tsp-solution = A new record: { $total }.
    .why = The search goes on, since a cheaper trip may exist.
tsp-finished = { $givens ->
        [0] Done: the cheapest round trip costs { $total }.
       *[other] Done: the cheapest round trip that starts as yours does costs { $total }.
    }
    .why = No branch is left that could beat it.

tsp-choice = city { $city }
tsp-size = the first n cities
tsp-bound = (n − 1)!
tsp-bug-pessimistic-bound = Pessimistic bound
    .what = The bound counts the dearest roads, where it should count the cheapest.
    .start = This bound can be above the least cost in its branch.
    .cut = The bound says { $bound } against a record of { $best }. But it is too high, so a cheaper trip may be lost here.

input-role-costs = the cost matrix
input-role-roads = the roads: two cities and a cost each
input-role-free-road = a road that costs nothing (write - for no road)
input-role-no-road = no road
fault-cost = “{ $value }” is not a cost. Write a whole number from 0 to { $max }, or - for no road.
fault-costs-length = { $n } cities need { $need } costs, row by row, and “costs” has { $found }.
