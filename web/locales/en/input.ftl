# What a paste or a file was taken for. $parts is a list of input-part.

input-read = Read { $parts }.
input-part = “{ $text }” as { $role }
input-doubtful = With one number a line, the count could also be one of the numbers. If it is, put them all on one line.

input-role-cases = the number of test cases
input-role-count = the count
input-role-rows = the number of rows
input-role-columns = the number of columns
input-role-items = the numbers
input-role-target = the target
input-role-grid = the grid
input-role-word = the word
input-role-maze = the maze
input-role-open = an open cell
input-role-wall = a wall
input-role-link = a link to a puzzle
input-role-later-cases = later test cases (not used)
input-role-unused = other text (not used)

fault-input-size = This text is longer than { $max } KB. Paste one test case only.
fault-input-nothing = No puzzle was found in this text. Paste its numbers or its grid.
fault-input-other-page = This link is to another page, “{ $value }”. Open it from the address bar.
fault-input-bracket = A bracket is opened and never closed. Check that the whole text was copied.
fault-input-twice = “{ $value }” is given twice. Paste one example only.
fault-input-not-number = “{ $value }” is not a whole number in plain digits. Correct it or remove it.
fault-input-count = “{ $value }” looks like a count or a size, but the data does not match it. Correct it or remove it. If it is something else, put the list on one line or name each part: name = value.
fault-input-unclear = It is not clear what “{ $value }” stands for. Remove what is not input, or name each part: name = value.
fault-input-ragged = Row { $row } has a length of { $found }, but the first row has { $need }. Make all rows the same length.
fault-input-maze-symbol = Row { $row } of the maze has “{ $value }”. Use only 0 and 1, or only # and a dot.
fault-input-maze-square = This maze is { $rows } × { $cols }, and it has to be square. Add rows or columns to make it so.
fault-input-maze-corner = The entrance is the top left cell and the exit is the bottom right, and one of them is a wall here. Write “{ $open }” in both.
fault-file-unreadable = The browser could not read that file.
