sudoku-name = Sudoku
sudoku-title = Sudoku
sudoku-pitch = Play a puzzle, or bring your own and have it solved.
sudoku-goal = Fill the grid so that every row, column and box has each of { $lowest } to { $highest } once.
sudoku-summary = { $n } × { $n }, { $clues } given, { $left } blank
sudoku-strategy =
    .in-order = Reading order
    .mrv = Fewest digits first
    .bitmask = Bitmasks
    .iterative = Explicit stack
    .propagate = Fewest digits or places
sudoku-preset =
    .classic = Classic
    .tiny = Tiny, 4 × 4
    .small = Small, 6 × 6
    .pairs = Needs pairs
    .hard = Very hard
    .marathon = 691 million steps
    .large = Large, 16 × 16
sudoku-unit =
    .row = row { $number }
    .column = column { $number }
    .box = box { $number }

## By hand

sudoku-move = the { $digit } in row { $row }, column { $col }
sudoku-clash = { $first } and { $last } share a { $rule ->
        [row] row
        [column] column
       *[box] box
    }.
sudoku-impossible = The puzzle itself has no solution.
    .why = Its givens contradict each other, so look for a typo among those that are marked.
sudoku-open = { $left ->
        [one] One cell to go.
       *[other] { $left } cells to go.
    }
sudoku-solved = Every row, column and box is complete.
sudoku-unchecked = No clash so far.
sudoku-check = Can it still be solved?
sudoku-pad = Digits
sudoku-blank = Blank
sudoku-erase = Erase
sudoku-notes = Notes
sudoku-auto-notes = Automatic notes
sudoku-edit-givens = Edit givens
sudoku-typing-done = Done
sudoku-typing-help = Type the givens, row by row. Blank, 0, a dot or the space bar skips a cell.
sudoku-why-not = Why not this digit?
    .blocked = is in { $unit } already: row { $row }, column { $col }
    .feasible = fits: its row, column and box lack it

## The givens

sudoku-uniqueness =
    .checking = Counting solutions…
    .none = This puzzle has no solution.
    .one = This puzzle has one solution.
    .many = This puzzle has many solutions.
sudoku-level = Level
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .expert = Expert
sudoku-level-is = { $level }: { $needs ->
        [easy] singles are enough.
        [medium] it needs locked candidates.
        [hard] it needs pairs.
       *[expert] singles, locked candidates and pairs are not enough.
    }
sudoku-contradiction = These { $count } givens cannot all be right: { $givens }.
sudoku-count = There are exactly { $count }.
sudoku-count-capped = There are at least { $count }; counting stops there.
sudoku-show-two = Show two
sudoku-differences = They differ in the { $cells } marked cells.

## Hints

sudoku-hint-look = Look at { $unit }.
sudoku-hint-why = What is there?
sudoku-hint-then = And then?
sudoku-hint-digit = Show the digit
sudoku-hint-hidden-single = A hidden single.
    .why = One digit has only one place left in { $unit }: the marked cell. It is ruled out of all the others.
sudoku-hint-naked-single = A naked single.
    .why = In row { $row }, column { $col }, every digit but one is ruled out.
sudoku-hint-locked = Locked candidates.
    .why = In { $unit }, { $digit } can only go in the marked cells, which are all in { $affected }. So it cannot go anywhere else in { $affected }.
sudoku-hint-naked-pair = A naked pair.
    .why = The two marked cells can only hold { $digits }, so no other cell of { $unit } can hold either.
sudoku-hint-hidden-pair = A hidden pair.
    .why = In { $unit }, { $digits } can only go in the two marked cells, so no other digit can go there.
sudoku-hint-guess = This is where backtracking begins.
    .why = Singles, locked candidates and pairs give no digit here. Guess in row { $row }, column { $col }, which has the fewest candidates, and take it back if it fails.
sudoku-hint-watch = Watch the guess { $digit } fail
sudoku-hint = Row { $row }, column { $col } takes the digit { $digit }.
sudoku-hint-write = Write it in

## The search

sudoku-candidates = Candidates
sudoku-start = Fill one blank at a time.
    .why = { $strategy ->
        [mrv] The next cell is always one with the fewest feasible digits.
        [propagate] Next is whichever has the fewest options: a cell, or a digit within a row, column or box.
        [bitmask] Cells go in reading order, and three masks give their feasible digits at once.
        [iterative] Cells go in reading order. A stack of our own stands in for the recursion.
       *[in-order] Cells go in reading order, and digits from { $lowest } up.
    }
    .rule = { $strategy ->
        [mrv] Ties go in reading order, and digits from the lowest up.
        [propagate] Ties go to cells, then rows, columns and boxes, each in order, and then to the lower digit. Digits are tried from the lowest up, and places in reading order.
        [in-order] A digit that its row, column or box already has is rejected.
       *[other] Digits are tried from the lowest up.
    }
sudoku-placed = { $digit } goes in row { $row }, column { $col }.
    .why = { $motive ->
        [none] Its row, column and box lack it.
        [cell] { $options ->
            [one] It is the only digit that fits there.
           *[other] That cell has { $options } feasible digits, and no cell has fewer.
        }
       *[unit] { $options ->
            [one] It is the only place for the { $digit } in { sudoku-motive }.
           *[other] The { $digit } has only { $options } places in { sudoku-motive }.
        }
    }
sudoku-motive = { $motive ->
        [row] row { $row }
        [column] column { $col }
       *[box] box { $block }
    }
sudoku-rejected = { $digit } is rejected in row { $row }, column { $col }.
    .why = Its { $rule ->
        [row] row
        [column] column
       *[box] box
    } already has { $cause }.
sudoku-undone = { $bug ->
        [none] Backtrack: { $digit } leaves row { $row }, column { $col }.
       *[other] Backtrack from the { $digit } in row { $row }, column { $col }.
    }
    .why = { $after ->
        [solution] Every solution that has it there is found.
       *[dead-end] With it there, the grid cannot be finished.
    }
sudoku-solution = Solution { $number }.
    .why = No blank is left.

## Bringing a puzzle

sudoku-type-own = Type my own
sudoku-paste-help = Paste a line of 81 characters, a grid, cells from a spreadsheet, an array or a link. You can also paste or drop straight onto the page.
sudoku-new = New puzzle
sudoku-seed = Seed
sudoku-seed-help = Leave the seed empty for a surprise. The same seed, size and level give everyone the same puzzle.
sudoku-generate = Make it
sudoku-copy-givens = The puzzle, as:
sudoku-copy-all = With your digits, as:
sudoku-format =
    .line = Line
    .grid = Grid
    .python = Python
    .cpp = C++
collection-count = { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
collection-from = From
collection-bad-lines = { $count ->
        [one] 1 entry could not be read
       *[other] { $count } entries could not be read
    }
collection-first-named = Only the first { $named } are listed.
batch-solve = Solve all
batch-summary = { $done } of { $count }, { $rate } a second. One solution: { $one }; many: { $many }; none: { $none }.

fault-grid-length = A Sudoku has 81 cells (or 16, 36 or 256), but “{ $key }” has { $found }.
fault-grid-symbol = Character { $place } of “{ $key }” is “{ $value }”. A cell is 1 to { $last }, or a dot or 0 for a blank.
fault-entries-length = “entries” has { $found } cells, but “grid” has { $need }.
fault-entries-given = “entries” puts another digit on the given at { $cell }.
fault-notes = “{ $value }” in “notes” is not a cell of this grid and its digits, such as r1c4:26.
fault-level-missed = No { $side } × { $side } puzzle of that level was found, so this is the nearest. Small grids are rarely hard.

## Teaching

sudoku-choice = { $digit } at ({ $row }, { $col })
sudoku-size = blanks, m
sudoku-bound = { $n }ᵐ
sudoku-sheet = Sudoku, sheet { $seed }
sudoku-bug-no-undo = No undo
    .what = The cell is not reset after the recursive call.
    .undone = It should be erased, but it stays on the grid and counts as filled.
sudoku-bug-late-undo = Undo after the loop
    .what = The cell is reset once, after all its digits were tried.
    .undone = For now it stays: the next digit overwrites it, or the end of the loop erases it.
sudoku-bug-greedy = Greedy
    .what = Each cell takes its first feasible digit, for good.
