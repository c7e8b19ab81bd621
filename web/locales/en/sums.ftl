sums-name = Sums with reuse
sums-title = Sums with reuse
sums-pitch = Split a number into parts, or pay an amount in coins.
sums-goal = Write { $target } as a sum of these numbers, each as often as you like, from the smallest part to the largest. Tap a number to add it.
sums-summary = { $n } { $n ->
        [one] number
       *[other] numbers
    }, target { $target }
sums-paste-help = Paste the input as a judge gives it (the count and the target, then the numbers), or as a statement does: coins = [2, 3, 6], amount = 7.
sums-target = Target
sums-total = Total
sums-missing = Missing
sums-parts = Parts
sums-drop-last = Remove the last part
sums-strategy =
    .plain = Parts in order
    .pruned = With pruning
sums-preset =
    .small = Three numbers
    .five = Partitions of 5
    .ten = Partitions of 10
    .change = Banknotes
    .impossible = No solution

sums-move = the { $item } in place { $place }
sums-clash = { $rule ->
        [order] { $last } is less than the part before it. Parts never decrease, so that no sum is written in two orders.
       *[overshoot] The total, { $total }, is over the target, { $target }.
    }
sums-doomed = Not over the target, but parts this large or larger cannot reach it.
sums-impossible = There is no solution.
    .why = No sum of these numbers is { $target }.
sums-open = { $missing } is still missing.
sums-solved = { $target } = { $sum }.
sums-hint = Add { $item }.
    .why = A solution goes on that way.

sums-start = Add one part at a time, trying the smallest first.
    .why = A part is never less than the one before, so each sum is found once.
    .rule = A part that would pass the target is rejected{ $strategy ->
        [pruned] , and so is one that leaves something missing, but less than itself.
       *[plain] .
    }
sums-placed = Add { $item }.
    .why = { $missing ->
        [0] Nothing is missing now.
       *[other] { $missing } is still missing, and the next part is at least { $item }.
    }
sums-rejected = { $item } is rejected.
    .why = { $rule ->
        [too-little-left] It would leave { $left }, and every later part is at least { $item }.
       *[overshoot] Only { $before } is missing.
    }
sums-undone = Backtrack: remove the { $item }.
    .why = { $after ->
        [solution] Every sum that starts that way is found.
       *[dead-end] Parts of { $item } or more could not make up the rest.
    }
sums-solution = Solution { $number }: { $sum }.
    .why = It adds up to { $target }.

sums-choice = add { $item }
sums-size = the target
sums-bound = nᵏ, for at most k parts

fault-repeated-item = “{ $key }” has { $value } twice. Each number can be reused anyway, so write it once.
fault-too-many-parts = A sum of { $value }s alone would have { $found } parts; the limit is { $max }. Lower the target, or remove that number.
