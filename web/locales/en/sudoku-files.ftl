fault-file-size = That is more than the limit of { $max } MB.
fault-text-empty = No puzzle was found in that text. The board is unchanged. From a workbook, copy the cells or save them as CSV.
fault-text-too-many = That collection has more than the limit of { $max } puzzles.
fault-text-length = Line { $line }: a puzzle needs { $need } cells; found { $found }.
fault-text-row = Line { $line }: a row needs { $need } cells; found { $found }.
fault-text-rows = The grid that starts at line { $line } needs { $need } rows; found { $found } { $found ->
        [one] row
       *[other] rows
    }.
fault-text-symbol = Line { $line }, column { $column }: “{ $value }” is neither a digit from { $first } to { $last } nor a blank.
fault-text-rows-unclear = It is not clear which rows near line { $line } make one grid. Write each blank as 0, and leave an empty line between grids.
fault-text-zero = Line { $line }, column { $column }: this grid has both 0 and another kind of blank, and it does not count from 0 to F. Write every blank the same way.
fault-text-order = Line { $line } is a link that makes a new puzzle. Paste it by itself.
fault-text-rounded = Line { $line }: a spreadsheet has rounded the puzzle to { $value }, and its digits are lost. Format the column as text and enter it again.
fault-text-stray = Line { $line } is not a puzzle.
fault-text-clash = The digit { $digit } is twice in { $unit ->
        [row] row
        [column] column
       *[box] box
    } { $number }, at { $first } and { $second }. The puzzle is loaded for you to correct.
fault-grid-alphabet = Character { $place } of “{ $key }” is “{ $value }”. In this alphabet a cell is { $first } to { $last }, or a dot for a blank.
