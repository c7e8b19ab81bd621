word-search-name = Word search
word-search-title = Word search
word-search-pitch = Trace a word through neighbouring letters.
word-search-goal = Trace { $word } letter by letter, moving up, down, left or right, and using no cell twice. Small and capital letters count as the same. Tap a cell of your path to go back to it.
word-search-summary = The word { $word }
word-search-paste-help = Paste the input as a judge gives it (the size, the rows, then the word), or as a statement does: board = […], word = "ABC".
word-search-word = Word
word-search-grid = Edit letters
word-search-grid-help = One row a line, up to 20 × 20 letters.
word-search-preset =
    .name = Quay lui
    .vietnamese = Vietnamese letters
    .classic = Classic
    .missing = Not there

word-search-move = the { $letter } in row { $row }, column { $col }
word-search-clash = { $rule ->
        [letter] { $last } is not the word’s next letter.
        [visited] { $last } is used twice.
       *[leap] { $last } does not share a side with the letter before.
    }
word-search-impossible = The word is not in the grid.
    .why = No path spells { $word }.
word-search-open = The next letter is { $next }.
word-search-solved = The path spells { $word }.
word-search-hint = Take the { $letter } in row { $row }, column { $col }.
    .why = The word can be finished from there.

word-search-start = Look for { $word }, a letter at a time.
    .why = Start cells go in reading order; from a cell the search tries up, right, down, left.
word-search-placed = Take the { $letter } in row { $row }, column { $col }.
    .why = It is the letter wanted, and not yet used.
word-search-rejected = Row { $row }, column { $col } is rejected.
    .why = { $rule ->
        [visited] That cell is already on the path.
       *[letter] It holds { $letter }, but { $wanted } is wanted.
    }
word-search-undone = Backtrack from the { $letter } in row { $row }, column { $col }.
    .why = { $after ->
        [solution] Every path that goes on from there is found.
       *[dead-end] The word cannot be finished from there.
    }
word-search-solution = Solution { $number }.
    .why = The path spells { $word }.

fault-no-letters = “{ $key }” needs at least one letter.
fault-ragged = Row { $row } of “grid” has a length of { $found }, but the first row has { $need }.
fault-letter-grid-size = “grid” is { $rows } × { $cols } letters; the limit is { $max } × { $max }.

word-search-choice = { $letter } at ({ $row }, { $col })
