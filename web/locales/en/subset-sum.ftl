subset-sum-name = Subset Sum
subset-sum-title = Subset Sum
subset-sum-pitch = Pick numbers that add up to a target.
subset-sum-goal = Pick some of the numbers so that they add up to exactly { $target }. Tap one to take it, and again to put it back.
subset-sum-summary = { $n } { $n ->
        [one] number
       *[other] numbers
    }, target { $target }
subset-sum-paste-help = Paste the input as a judge gives it (the count and the target, then the numbers), or as a statement does: nums = [3, 5, 8], target = 11.
subset-sum-strategy =
    .plain = Take or skip
    .pruned = With pruning
    .lexicographic = Dictionary order
subset-sum-distinct = No repeated answers
subset-sum-preset =
    .classic = Classic
    .small = Four numbers
    .equal = Equal numbers
    .negative-items = A negative number
    .even = No solution
    .large = Twenty numbers

subset-sum-move = the { $item } in place { $place }
subset-sum-clash = The total, { $total }, is over the target, { $target }.
subset-sum-doomed = Not over the target, but no way to reach it.
subset-sum-impossible = There is no solution.
    .why = No subset of these numbers adds up to { $target }.
subset-sum-open = { $missing } is still missing.
subset-sum-solved = { $target ->
        [0] The total is 0, as that of the empty set is.
       *[other] { $subset } adds up to { $target }.
    }
subset-sum-hint = Take the { $item } in place { $place }.
    .why = It is part of a solution.

subset-sum-start = { $strategy ->
        [lexicographic] Look at the smallest number left: take it, then skip it.
       *[other] Look at the last number: take it, then skip it.
    }
    .why = T is what is still missing from the target.
    .rule = Taking a number that would pass the target is rejected{ $strategy ->
        [pruned] , and so is any choice after which the numbers left add up to less than T.
       *[plain] .
    }{ $equal ->
        [distinct] {" "}Once a number is skipped, taking an equal one is rejected.
       *[separate] {""}
    }{ $find ->
        [all] {" "}A solution counts only once every number is decided.
       *[first] {""}
    }
subset-sum-placed = { $verb ->
        [take] Take { $item }.
       *[skip] Skip { $item }.
    }
    .why = { $missing ->
        [0] Nothing is missing now.
       *[other] { $missing } is still missing.
    }
subset-sum-rejected = { $verb ->
        [take] Taking { $item } is rejected.
       *[skip] Skipping { $item } is rejected.
    }
    .why = { $rule ->
        [repeat] Another { $item } was skipped, so this would only repeat the branch that took that one.
        [out-of-reach] { $needed } would be missing, and the numbers left add up to only { $rest }.
       *[overshoot] The total would go over the target.
    }
subset-sum-undone = { $verb ->
        [take] Backtrack: put { $item } back.
       *[skip] Backtrack from skipping { $item }.
    }
    .why = { $after ->
        [solution] Every subset down that branch is found.
       *[dead-end] The numbers left could not make up the rest.
    }
subset-sum-solution = Solution { $number }: { $subset }.
    .why = It adds up to { $target }.

fault-negative-item = “{ $key }” cannot hold { $value }. The search gives up as soon as the total passes the target, and a negative number could bring it back, so answers would be lost.
    .offer = See it go wrong.
    .link = #/subset-sum?items=3,-4,8,9&target=5&mode=watch&bug=negative-items

subset-sum-choice = { $verb ->
        [take] take
       *[skip] skip
    } { $item }
subset-sum-size = the first n numbers
subset-sum-bound = 2ⁿ
subset-sum-bug-negative-items = Negative numbers
    .what = Negative numbers are let in, but the search still cuts at T < 0.
    .undone = The search has finished that branch, though its cut may have lost answers there.
subset-sum-bug-flipped-cut = Cut at T > 0
    .what = The cut tests T > 0 where it should test T < 0.
