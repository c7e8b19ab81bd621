maze-name = Maze
maze-title = Maze
maze-pitch = Walk on, and step back from every dead end.
maze-goal = Walk from the top left corner to the flag. Tap along a corridor or drag to walk; tap your path to go back.
maze-summary = { $n } × { $n } maze
maze-switch = Draw and erase walls
maze-paste-help = Paste a square matrix of 0 and 1, or of # and dots, with or without its size. The symbol at the top left is the open one.
maze-new = New maze
maze-preset =
    .medium = Medium
    .small = Small
    .large = Large
    .empty = No walls yet
    .sealed = No way out

maze-move = the step to row { $row }, column { $col }
maze-clash = { $rule ->
        [wall] { $last } goes into a wall.
        [visited] { $last } crosses the path.
       *[leap] { $last } does not lead to a neighbouring cell.
    }
maze-doomed = A dead end lies ahead.
maze-impossible = This maze has no way out.
    .why = Walls cut the exit off from the entrance.
maze-open = The exit can be reached from here.
maze-solved = You reached the exit in { $length } steps.
maze-hint = Go to row { $row }, column { $col }.
    .why = That is the shortest way out.

maze-start = From each cell, try up, right, down, left.
    .why = Every cell that is entered stays marked, so none is entered twice.
maze-placed = Step to row { $row }, column { $col }.
    .why = It is open and not yet visited.
maze-rejected = Row { $row }, column { $col } is rejected.
    .why = { $rule ->
        [wall] It is a wall.
       *[visited] It has been visited already.
    }
maze-undone = Backtrack from row { $row }, column { $col }.
    .why = It is a dead end. It leaves the path but stays marked.
maze-solution = The exit!
    .why = The path has { $length } steps.

fault-walls = “walls” must be at most { $max } hexadecimal digits, not “{ $value }”.

maze-choice = row { $row }, column { $col }
