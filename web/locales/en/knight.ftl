knight-name = Knight’s tour
knight-title = Knight’s tour
knight-pitch = Visit every square exactly once.
knight-goal = Lead the knight to each of the { $squares } squares exactly once. Tap a shaded square to jump there, or a numbered one to go back to it.
knight-summary = { $n } × { $n } board
knight-switch = Tap to choose the starting square
knight-solve = Complete for me
knight-strategy =
    .plain = Clockwise
    .warnsdorff = Warnsdorff’s rule
knight-preset =
    .corner = From a corner
    .centre = From the centre
    .impossible = No tour
    .chessboard = Chessboard

knight-move = square { $place } of the tour (row { $row }, column { $col })
knight-clash = { $rule ->
        [visited] { $last } has been visited before.
       *[leap] { $last } is not a knight’s move from the one before.
    }
knight-impossible = There is no tour from this square.
    .why = On this board, every path from it strands some square. Try another start or size.
knight-open = { $left ->
        [one] One square to go.
       *[other] { $left } squares to go.
    }
knight-solved = The knight has visited all { $squares } squares.
knight-hint = Jump to row { $row }, column { $col }.
    .why = A whole tour goes on from there.

knight-start = The knight tries each jump in turn.
    .why = { $strategy ->
        [warnsdorff] Squares with the fewest onward moves come first; the small numbers count them.
       *[plain] It goes clockwise, starting with two up and one right.
    }
    .rule = { $strategy ->
        [warnsdorff] An onward move is a jump to a square not yet visited. Ties go clockwise, starting with two up and one right.
       *[plain] A square that has been visited is rejected.
    }
knight-placed = Jump to row { $row }, column { $col }.
    .why = { $strategy ->
        [warnsdorff] Its onward moves number { $onward }, and no untried square has fewer.
       *[plain] It has not been visited; that makes { $visited } of { $squares }.
    }
knight-rejected = Row { $row }, column { $col } is rejected.
    .why = The knight has been there already.
knight-undone = Backtrack from row { $row }, column { $col }.
    .why = { $after ->
        [solution] Every tour that goes on from there is found.
       *[dead-end] No jump from there leads to a whole tour.
    }
knight-solution = Tour { $number }.
    .why = All { $squares } squares are visited.

knight-choice = row { $row }, column { $col }
knight-size = n, from a corner
knight-bound = 8^(n²−1)
