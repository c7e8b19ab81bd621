increasing-name = Increasing subsequence
increasing-title = Longest increasing subsequence
increasing-pitch = Keep as many numbers as you can, never going down.
increasing-preset =
    .digits = Digits of π
    .trap = Greedy fails
    .equal = All equal
    .long = 24 numbers
accelerating-name = Accelerating subsequence
accelerating-title = Longest accelerating subsequence
accelerating-pitch = The same search, remembering the last two numbers.
accelerating-preset =
    .shrinking = Shrinking gaps
    .growing = Growing gaps
    .digits = Digits of π

subsequence-goal = Pick as many numbers as you can so that, from left to right, { $kind ->
        [strict] each is greater than the one before.
        [concave] the differences shrink: 2·X[i] > X[i−1] + X[i+1].
        [convex] the differences grow: 2·X[i] < X[i−1] + X[i+1].
       *[non-decreasing] none is less than the one before.
    } Tap a bar to take it, and again to drop it.
subsequence-summary = { $n } { $n ->
        [one] number
       *[other] numbers
    }
subsequence-paste-help = Paste the input as a judge gives it (the count, then the numbers), or as a statement does: nums = [3, 1, 4].
subsequence-watch = Watch how far it gets
subsequence-rule = Rule
    .non-decreasing = a ≤ b
    .strict = a < b
    .concave = 2b > a + c
    .convex = 2b < a + c
subsequence-strategy =
    .plain = Take or skip
    .bound = Branch and bound
subsequence-current = Taken ({ $length })
subsequence-best = Best so far ({ $length })

subsequence-move = the { $item } in place { $place }
subsequence-clash = { $all } break the rule { $kind ->
        [strict] a < b
        [concave] 2b > a + c
        [convex] 2b < a + c
       *[non-decreasing] a ≤ b
    }.
subsequence-doomed = The rule holds, but this cannot become a longest one.
subsequence-open = It can still grow into a longest one.
subsequence-solved = No subsequence is longer than this one, of length { $length }.
subsequence-hint = Take the { $item } in place { $place }.
    .why = It is part of a longest subsequence.

subsequence-start = From the first number to the last: take it, then skip it.
    .why = The longest found so far is remembered.
    .rule = Taking a number is rejected unless { $kind ->
        [strict] it is greater than the last one taken
        [concave] 2b > a + c, where a and b are the last two taken and c is this one
        [convex] 2b < a + c, where a and b are the last two taken and c is this one
       *[non-decreasing] it is at least the last one taken
    }.{ $strategy ->
        [bound] {" "}A choice is cut if even all the numbers after it could not beat the longest.
       *[plain] {""}
    } After the last number, a new longest is a solution.
subsequence-placed = { $verb ->
        [take] Take { $item }.
       *[skip] Skip { $item }.
    }
    .why = { $verb ->
        [take] It obeys the rule; the length is now { $cost }.
       *[skip] Leaving it out may make room for more.
    }
subsequence-rejected = { $verb ->
        [take] Taking { $item } is rejected.
       *[skip] Skipping { $item } is rejected.
    }
    .why = It would break the rule.
subsequence-cut = { $verb ->
        [take] Cut the branch that takes { $item }.
       *[skip] Cut the branch that skips { $item }.
    }
    .why = It breaks no rule, but even with all that are left the length would be { $bound }, which does not beat { $best }.
subsequence-undone = { $verb ->
        [take] Backtrack: drop { $item }.
       *[skip] Backtrack from skipping { $item }.
    }
    .why = { $after ->
        [solution] That branch is finished, and the best so far is kept.
       *[dead-end] Nothing down that branch beat the best so far.
    }
subsequence-solution = A new best, of length { $length }.
    .why = The search goes on, since a longer one may exist.
subsequence-finished = { $givens ->
        [0] Done: the longest has length { $length }.
       *[other] Done: the longest with your picks has length { $length }.
    }
    .why = The whole tree is explored, so nothing beats it.

subsequence-choice = { $verb ->
        [take] take
       *[skip] skip
    } { $item }
subsequence-size = the first n numbers
subsequence-bound = 2ⁿ
