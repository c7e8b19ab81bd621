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
    .loops = Several paths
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
maze-solved = You reached the exit in { $length } steps: { $directions }.
maze-hint = Go to row { $row }, column { $col }.
    .why = That is the shortest way out.

maze-start = From each cell, try up, right, down, left.
    .why = { $find ->
        [all] To find every path, a cell is marked only while it is on the path.
       *[first] Every cell that is entered stays marked, so none is entered twice.
    }
maze-placed = Step to row { $row }, column { $col }.
    .why = { $find ->
        [all] It is open and not on the path.
       *[first] It is open and not yet visited.
    }
maze-rejected = Row { $row }, column { $col } is rejected.
    .why = { $rule ->
        [wall] It is a wall.
       *[visited] { $find ->
            [all] It is on the path already.
           *[first] It has been visited already.
        }
    }
maze-undone = Backtrack from row { $row }, column { $col }.
    .why = { $find ->
        [all] Its mark is erased, because another path may need this cell.
       *[first] It is a dead end. It leaves the path but stays marked.
    }
maze-solution = { $find ->
        [all] Path { $number } reaches the exit!
       *[first] The exit!
    }
    .why = It takes { $length } steps: { $directions }.

fault-walls = “walls” must be at most { $max } hexadecimal digits, not “{ $value }”.

maze-choice = row { $row }, column { $col }
