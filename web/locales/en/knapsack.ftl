knapsack-name = Knapsack
knapsack-title = Knapsack
knapsack-pitch = Pack the most value into a bag, and meet branch and bound.
knapsack-goal = The bag holds { $capacity } kg. Each card shows an item’s value above its weight. Pack as much value as you can: tap an item to take it, and again to put it back.
knapsack-summary = { $n } { $n ->
        [one] item
       *[other] items
    }, capacity { $capacity }
knapsack-paste-help = Paste the count and the capacity, then a weight and a value on each line. Or name the parts: weights = [2, 3], values = [5, 6], capacity = 4.
knapsack-weights = Weights
knapsack-values = Values
knapsack-capacity = Capacity
knapsack-weight = Weight
knapsack-value = Value
knapsack-order = Value per kg
knapsack-strategy =
    .plain = No bound
    .bound = Weak bound
    .strong = Strong bound
knapsack-preset =
    .five = Five items
    .trap = Greedy fails
    .twelve = Twelve items
    .large = 24 items
knapsack-watch = Watch how far it gets

knapsack-move = item { $place }
knapsack-clash = The load, { $load } kg, is more than the bag’s { $capacity } kg.
knapsack-doomed = It fits, but this cannot become a best load.
knapsack-open = There is room for { $room } kg, and this can still become a best load.
knapsack-solved = No load that fits is worth more than this one’s { $worth }.
knapsack-hint = Take item { $place }.
    .why = It is part of a best load.

knapsack-start = { $strategy ->
        [strong] By falling value per kg: take each item, then skip it.
       *[other] From the first item to the last: take it, then skip it.
    }
    .why = { $strategy ->
        [bound] The bound is the value so far, plus all the items that are left.
        [strong] The bound fills the room with the items that are left, the last of them in part, and rounds down.
       *[plain] The most valuable load so far is the record.
    }
    .rule = Taking an item that does not fit is rejected.{ $strategy ->
        [plain] {""}
       *[other] {" "}A choice whose bound is not above the record is cut.
    } After the last item, a new record is a solution.
knapsack-placed = { $verb ->
        [take] Take item { $place }.
       *[skip] Skip item { $place }.
    }
    .why = The bag is worth { $worth } and has room for { $room } kg.{ $strategy ->
        [plain] {""}
       *[other] {" "}{ $record ->
            [some] The bound could still beat the record.
           *[none] There is no record to beat yet.
        }
    }
knapsack-rejected = Taking item { $place } is rejected.
    .why = It weighs { $weight } kg, and there is room for only { $room }.
knapsack-cut = { $verb ->
        [take] Cut the branch that takes item { $place }.
       *[skip] Cut the branch that skips item { $place }.
    }
    .why = It breaks no rule, but it can reach { $bound } at most, and the record is { $best }.
knapsack-undone = { $verb ->
        [take] Backtrack: put item { $place } back.
       *[skip] Backtrack from skipping item { $place }.
    }
    .why = { $after ->
        [solution] That branch is finished, and its record is kept.
       *[dead-end] The search found no new record down that branch.
    }
knapsack-solution = A new record: { $worth }.
    .why = The search goes on, since a better load may exist.
knapsack-finished = { $givens ->
        [0] Done: the best load is worth { $worth }.
       *[other] Done: the best load with your items is worth { $worth }.
    }
    .why = No branch is left that could beat it.

knapsack-choice = { $verb ->
        [take] take
       *[skip] skip
    } item { $place }
knapsack-size = the first n items
knapsack-bound = 2ⁿ
knapsack-bug-pessimistic-bound = Pessimistic bound
    .what = The bound promises too little: the weak one counts only the best item left, and the strong one forgets the part of an item.
    .start = This bound can be below the best value in its branch.
    .cut = The bound says { $bound } against a record of { $best }. But it is too low, so a better load may be lost here.

input-role-capacity = the capacity
input-role-weights = the weights
input-role-values = the values
input-role-pairs = each item’s weight, then its value
fault-input-pairs = Each item needs two numbers, its weight and its value, and these lines have { $found }.
fault-unpaired = There are { $weights } weights and { $values } values. Each item needs one of each.
