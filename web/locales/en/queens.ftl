queens-name = Queens
queens-title = N-Queens
queens-pitch = Place queens so that no two attack each other.
queens-goal = { $n ->
        [one] Place one queen.
       *[other] Place { $n } queens so that no two share a row, a column or a diagonal.
    } Tap a square to place a queen, and again to remove it.
queens-summary = { $n } × { $n } board
queens-switch = Shade attacked squares
queens-solve = Complete for me
queens-strategy =
    .scan = Scan earlier rows
    .arrays = Three arrays
    .bitmask = Bitmasks
    .brute = Brute force

queens-move = the queen in row { $row }, column { $col }
queens-clash = { $first } and { $last } share { $rule ->
        [row] a row
        [column] a column
       *[diagonal] a diagonal
    }.
queens-impossible = This board has no solution.
    .why = However you place { $n } queens on it, two will attack each other.
queens-open = { $left ->
        [one] One queen to go.
       *[other] { $left } queens to go.
    }
queens-solved = { $n ->
        [one] A lone queen attacks nobody: that is the only solution.
       *[other] All { $n } queens stand, and none attacks another.
    }
queens-hint = Try row { $row }, column { $col }.
    .why = A queen there leads to a solution.

queens-start = One queen a row, from the top.
    .why = { $strategy ->
        [brute] Brute force fills every row first and only then looks for a clash.
        [bitmask] The masks give the safe columns, so no other is even tried.
       *[other] In each row the columns are tried from left to right.
    }
    .rule = { $strategy ->
        [brute] Columns are tried from left to right, and only in the last row is any rejected.
        [bitmask] They are taken from left to right.
       *[other] A square that a queen attacks is rejected.
    }
queens-placed = Queen placed in row { $row }, column { $col }.
    .why = { $strategy ->
        [brute] { $rows_below ->
            [0] This is the last row, so the whole board was checked, and no queens clash.
           *[other] Brute force checks nothing until the last row.
        }
        [bitmask] It is the next free bit.
        [arrays] Its column and both diagonals were free, and are now marked.
       *[other] No queen attacks this square.
    }
queens-rejected = Row { $row }, column { $col } is rejected.
    .why = { $strategy ->
        [brute] { $cause } and { $other } share
       *[other] It is attacked by { $cause } along
    } { $rule ->
        [column] a column
        [diagonal] a main diagonal (\)
       *[anti-diagonal] an anti-diagonal (/)
    }.
queens-undone = Backtrack: the queen leaves row { $row }, column { $col }.
    .why = { $after ->
        [solution] Every solution that has it there is found.
       *[dead-end] With it there, the rows below cannot be filled.
    }
queens-solution = Solution { $number }.
    .why = Every row has its queen.

queens-choice = row { $row }, column { $col }
queens-size = n
queens-bound = n!
queens-bug-no-undo = No undo
    .what = After the recursive call, nothing is reset.
    .undone = { $strategy ->
        [arrays] But its three flags stay set, as if it were still there.
       *[scan] Q keeps the old value, but the next placement overwrites it.
    }
    .rejected = { $strategy ->
        [arrays] One of its flags is set. It was set for { $cause }, and is never cleared.
       *[scan] {""}
    }
queens-bug-no-diagonal = One diagonal unchecked
    .what = The main diagonal (\) is not checked.
    .placed = It passes the two checks that are left.

## Counting and constructing

count-name = Count queens
count-lead = How many ways are there to place n queens? This page counts them afresh, on every core of this device.
count-start = Count
count-idle = Each extra row takes about seven times as long. Cores at hand: { $cores }.
count-running = { $percent }% done; about { $time } to go.
count-stopped = Stopped. Nothing is known of the total.
count-done = Counted in { $milliseconds } ms. Cores: { $cores }.
count-figure =
    .count = Solutions
    .distinct = Up to turns and reflections
count-how = It is the same backtracking, engineered: bitmasks, only one of each eight symmetric boards, and eight branches in one instruction.
count-onward = One solution needs no search at all.
construct-name = Queens by formula
construct-lead = For every n from 4 up, one solution can be written down with no search: the queens stand a knight’s move apart. Try any n up to { $max }.
construct-verified = A solution for n = { $n }.
    .why = Checked: no two queens share a column or a diagonal.
construct-plot = A plot of { $shown } of the queens
