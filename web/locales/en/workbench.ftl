## Toolbar

modes = Mode
mode-play = Play
mode-watch = Watch
mode-predict = Predict
mode-compare = Compare
size = Size
items = Numbers
paste-or-open = Paste or open
open-file = Open a file…
read-text = Load
preset = Example
preset-own = Your own
strategy = Strategy
versus = Against
find = Find
    .first = One solution
    .all = All solutions
from = Start
    .position = From my moves
    .empty = From scratch

## The board

choose-cell = Choose a cell on the board first.

## Play

undo = Undo
redo = Redo
clear = Clear
hint = Hint
solve = Solve
watch-fail = Watch it fail
verdict-checking = Checking…
verdict-slow = Still looking.
    .why = This position is a hard one, and nothing is known yet.
verdict-stopped = Stopped.
    .why = It is not known whether this can be finished.
verdict-conflict = Conflict.
verdict-doomed = No clash, but no way to finish.
verdict-blaming = Looking for the moves to blame…
verdict-open = Still solvable.
verdict-solved = Solved!
clashes-more = { $more ->
        [one] One more clash is marked.
       *[other] { $more } more clashes are marked.
    }
blame = { $count ->
        [one] { $culprits } is to blame.
       *[other] No solution has all of these: { $culprits }.
    }
blame-path = It went wrong at { $culprits }.
hint-take-back = Take back what is marked, then ask again.
solve-dropped = { $moves ->
        [one] One of your moves { $fewest ->
            [yes] had to go
           *[no] was taken back
        }; Undo brings it back.
       *[other] { $moves } of your moves { $fewest ->
            [yes] had to go
           *[no] were taken back
        }; Undo brings them back.
    }

## Watch

watch-opening = Getting ready…
start-givens = { $moves ->
        [one] Your move stays where it is.
       *[other] Your { $moves } moves stay where they are.
    }
end-conflict = The search cannot start.
    .why = { $clashes }
end-none = No solution.
    .why = { $givens ->
        [0] The search has run out of choices.
       *[other] With your moves in place, the search has run out of choices.
    }
end-all = { $count ->
        [one] Done: 1 solution.
       *[other] Done: { $count } solutions.
    }
    .why = Every choice has been tried and taken back, so the board is as it began.
# What may be typed as the step, beside “end”.
step-end = end
answer = Answer:
answer-none = none
counter =
    .calls = Calls
    .steps = Step
    .placed = Placed
    .rejected = Rejected
    .undone = Undone
    .solutions = Solutions
shortcut =
    .play = Play
    .rewind = Play backwards
    .forward = Next
    .back = Back
    .reset = Back to the start
    .faster = Faster
    .slower = Slower
    .next-backtrack = Next backtrack
    .previous-backtrack = Previous backtrack
    .next-solution = Next solution
    .previous-solution = Previous solution
    .over = Over this subtree
    .over-call = Over this line and its calls
    .next-output = Next line of output
    .previous-output = Previous line of output
    .out = Out of this call
    .next-change = Next change of the chosen cell
    .end = To the end
pause = Pause
jump = Jump
speed = Speed
speed-steps = { $steps ->
        [one] 1 step/s
       *[other] { $steps } steps/s
    }
speed-flat-out = Flat out
pace-moves = Skip rejections
shortcuts = Keyboard shortcuts
key-space = Space
timeline = Timeline: the depth of the search at each step
outlook-unknown = The end is not in sight, and it is too early to estimate it.
outlook-stopped = Stopped.
outlook-size = Rough guess: { $steps } steps in the whole tree, { $percent }% explored{ $find ->
        [first] ; a solution may come much sooner.
       *[all] .
    }
outlook-time = The rest would take about { $time }.
duration =
    .seconds = { $amount } { $count ->
            [one] second
           *[other] seconds
        }
    .minutes = { $amount } minutes
    .hours = { $amount } hours
    .days = { $amount } days
    .years = { $amount } years

## Panels

panels = Panels
panel =
    .variables = Variables
    .printed = Output
    .tree = Search tree
    .gallery = Solutions
    .code = Code
    .stack = Call stack
panel-tab =
    .variables = Variables
    .printed = Output
    .tree = Tree
    .gallery = Solutions
    .code = Code
    .stack = Stack
panel-fold = Fold away: { $title }
legend =
    .current = current path
    .rejected = rejected
    .dead-end = dead end
    .solution = solution
bounds =
    .cut = cut
    .illegal = illegal
    .cost = so far
    .bound = bound
    .record = record
    .best = Record
    .history = The records, in order
tree-help = Search tree. Drag it, or use Shift and the arrow keys, to look around. Click a node to go to its step.
tree-unfold = Unfold this subtree of { $steps } steps
tree-fold = Fold this subtree
tree-size = { $steps } steps
tree-millions = { $millions } M
tree-billions = { $billions } bn
zoom-in = Zoom in
zoom-out = Zoom out
follow = Follow the current node
returns-failed = returns: no luck
returns-solved = returns: solved
stack-solution = solution
stack-more = … and { $calls } earlier
gallery-empty = None found so far.
solution-text = All solutions
    .open = Copy all as text
    .complete = { $count ->
        [0] There is no solution.
        [one] There is one solution.
       *[other] All { $count }, in the order that the search finds them.
    }
    .stopped = Stopped after finding { $count }; there may be more. A list holds at most { $solutions } solutions and { $moves } moves, from the first { $steps } steps.
    .records = Only records are listed: each beats the one before.
    .broken = That is what the broken search reports.
gallery-group = Group by symmetry
gallery-classes = Solutions: { $solutions }. Up to symmetry: { $classes }.
gallery-exhibit = Solution { $number }, at step { $step }
