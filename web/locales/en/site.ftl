## The frame

tagline = Learn backtracking by doing it
pages = Pages
problems = Problems
more-problems = More problems
learning = Learn and teach
more-pages = More
other-language = Tiếng Việt
switch-theme = Switch between light and dark
settings = Settings
setting =
    .dark = Dark theme
    .zero-based = Count rows and columns from 0
    .no-spoilers = Sudoku: say nothing of wrong digits until I ask

## The front page

home-title = Try. Check. Take it back.
home-lead = That is backtracking: build an answer one choice at a time, and undo the last choice whenever it leads nowhere. Play it by hand, then watch the computer do it, step by step.
home-queens = Place eight queens
home-sudoku = Solve a Sudoku
editor-name = Editor
home-exercises = Ready to write it? Try an exercise, with a judge that explains.
home-editor = Have your own program? Run it here and watch its search.
teachers-name = For teachers
home-lessons = New to it? Start with the first lesson.
home-problems = One idea, { $count } problems
idea-choose = Choose.
    .why = Try the next candidate.
idea-check = Check.
    .why = If it breaks a rule, reject it.
idea-undo = Undo.
    .why = At a dead end, take the last choice back.
idea-solve = Repeat
    .why = until the answer is complete.

## Common words

close = Close
apply = Apply
stop = Stop
resume = Resume
try-again = Try again
working = Working…
copy = Copy
copied = Copied
copy-failed = The browser refused to copy
list-and = { $head } and { $last }
list-more = { $head } and { $more } more
page-first = First page
page-previous = Previous page
page-next = Next page
page-last = Last page

## Faults

fault-page = There is no page called “{ $value }”. The pages are: { $allowed }.
fault-range = “{ $key }” must be a whole number from { $min } to { $max }, not “{ $value }”.
fault-choice = “{ $key }” cannot be “{ $value }”. It must be one of: { $allowed }.
fault-no-choices = “{ $key }” cannot be “{ $value }”. This page takes no “{ $key }”.
fault-step = “{ $key }” must be a whole number from 0 up, or “end”, not “{ $value }”.
fault-square = “{ $key }” takes squares from r1c1 to { $last }, and “{ $value }” is not one.
fault-too-many = “{ $key }” has { $found } items; the limit is { $max }.
fault-no-numbers = “{ $key }” needs at least one number, as in 8, 6, 7.
fault-not-whole = “{ $value }” in “{ $key }” is not a whole number in plain digits.
fault-too-large = “{ $value }” in “{ $key }” is too large; the limit is { $max }.
fault-comma = “{ $value }” in “{ $key }” could be one number or several. Write whole numbers without commas inside, and put a space after each comma between them.
fault-worker = The solver stopped unexpectedly, twice. Your work is safe; check the connection and try again.
fault-not-loaded = This could not be loaded. Check the connection and reload the page.
