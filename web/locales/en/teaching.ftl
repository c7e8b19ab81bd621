## Predict

predict-title = You are the algorithm
predict-question = Question { $number } of { $count }.
    .why = What comes next: which placement, or a backtrack?
predict-backtrack = Backtrack
predict-right = Right.
predict-illegal = That one is illegal.
predict-cut = That one is cut by its bound.
predict-tried = That one was tried already.
    .why = It has been taken back, and is not tried twice.
predict-later = Legal, but not next.
    .why = The search takes the first untried candidate that passes the check.
predict-too-soon = Too soon to backtrack.
    .why = A legal candidate is still untried.
predict-truth = What really happens — { $truth }
predict-next = Next question
predict-result = See the result
predict-goes-on = This search is short, so it goes on past its first solution.
predict-review =
    .right = Question { $number }, right: see it again
    .wrong = Question { $number }, wrong: see it again
predict-again = Start again
predict-score = Score
predict-finished = { $right } right out of { $asked }.
    .why = Press a mark to see that question again. Anyone who opens this link gets the same questions.
predict-nothing = There is nothing to predict.
    .why = From this position the search makes no move. Start from scratch, or try another puzzle.
predict-copy = Copy the result
predict-new = Other questions
predict-report = Quay Lui, Predict, { $title }: { $right }/{ $asked } { $ticks }

## Compare

compare-done = finished
growth-title = Steps against size (log scale)
growth-none = There is nothing to plot for this puzzle.
growth-limit = Measured here and now. A line ends where a run passes { $steps } steps.
download-csv = Download CSV

## Break it

bug = Break it
    .none = Not broken
broken = Broken on purpose.
first-difference = First difference
broken-differs = At step { $step } the right run says: “{ $right }”
broken-harmless = Yet every step is the same as in the right run.
broken-same-so-far = No step differs from the right run in the first { $steps }.
broken-mistake = The early choice to blame is { $culprit }.
broken-missed = There is a solution, and this run has missed it.
broken-missed-this = This run has missed a solution: { $answer }.
broken-wrong = This “solution” is wrong. { $clash }
wrong-solution = A wrong “solution”.
    .other = A right one is { $answer }.
    .none = In truth there is none.
end-broken-best = The broken search says that the best is { $found }.
    .why = { $verdict ->
        [same] It is right on this input, but only by luck.
        [differs] That is wrong: the best is { $right }, and its branch was cut.
       *[unknown] A broken search proves nothing.
    }
end-broken = The broken search reports { $found ->
        [0] no solution
        [one] 1 solution
       *[other] { $found } solutions
    }.
    .why = { $verdict ->
        [same] The true count is also { $right }.
        [missed] That is wrong: there is one.
        [differs] That is wrong: the true count is { $right }.
        [more] That is wrong: there are at least { $right }.
        [uncounted] The true count is at least { $right }; it would take too long to find it exactly.
       *[unknown] A broken search proves nothing.
    }
    .leftovers = { $count ->
        [one] One move that it took back is still on the board.
       *[other] { $count } moves that it took back are still on the board.
    }

## Share, present, print

share = Share
share-link = Copy the link to this step
share-embed = Copy embed code
share-qr = QR code of the link: press to enlarge
share-too-long = This link is too long for a QR code.
present = Present
present-end = Stop presenting
print = Print
worksheet = Worksheet
    .puzzles = Puzzles
    .tracing = Trace the search
worksheet-nothing = There is nothing to trace.
    .why = From this position the search makes no move. Start from scratch, or try another puzzle.
worksheet-name = Name:
worksheet-key = Answer key: { $title }
worksheet-task = Write down the first { $moves } moves of the search: each placement, each backtrack and any solution. Leave out what is rejected.
worksheet-move =
    .placed = Place: { $choice }
    .undone = Backtrack: { $choice }
    .solution = Solution
