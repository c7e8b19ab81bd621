## The editor's page

source = Source code. To leave it by keyboard, press Escape and then Tab.
program-input = Input
program-language = Programming language
run-program = Run
program-file = File
program-new = New program
program-example = Example: N-Queens
saved-lines = { $language } · { $lines ->
    [one] 1 line
   *[other] { $lines } lines
}
share-program = Copy the link to this program
share-program-too-long = This program and its input are too long for a link. Send the file instead.
download-source = Download { $name }
cancel = Cancel

## What is happening

program-status = The state of the run
program-idle = Write or paste a program, then press Run.
program-first-run = Write or paste a program, then press Run.
    .why = The first run downloads { $language }: { $total } MB, once. After that it works offline.
program-paused-download = Press Run to go on with the download.
    .why = { $done } of { $total } MB of { $language } are here, and { $left } MB are left.
program-downloading = Downloading { $language }: { $done } of { $total } MB.
    .why = This is needed once. If you cancel, what has arrived is kept.
download-progress = Download
program-starting = Starting { $language }…
program-compiling = Compiling…
program-running = Running: { $steps } steps so far.
program-finished = Finished in { $steps ->
        [one] 1 step.
       *[other] { $steps } steps.
    }
    .why = Step back, or click a line number, a variable or a line of output.
program-stopping = Stopped after { $steps } steps.
program-stopped = Stopped after { $steps } steps.
    .why = You can step through the first { $watchable }. Look for a loop whose variables never change.
program-seeking = Running the program again, up to that step…
program-edited = The source has changed since this run. Press Run to see the new one.
program-help =
    .run = It runs as on a judge: it reads what you put in Input. Ctrl+Enter runs it too.
    .step = Afterwards you can go to any step, forwards or backwards, and see the variables and the tree of calls.
    .click = If it crashes or prints nothing, you are shown the line and the step.
    .private = Your program stays on this device, and is saved as you type.
missed-line = Line { $line } is never run.
missed-change = No further change of { $name } was found. If the run is long, click it again to look further.
missed-output = Nothing more is printed in that direction.

## The panels

line = Line
top-level = top level
globals = Globals
variables-none = No variables here.
variable-empty = empty
variable-length = … { $length } in all
variable-rows = { $length } rows in all
next-change-of = Go to the next change of { $name }
drawing-of = How to show { $name }
drawing =
    .cells = Cells
    .queens = Queens
    .sudoku = Sudoku
    .path = Path
    .bars = Bars
call-line = line { $line }
stack-empty = No call is under way.
output-none = Nothing is printed.
output-earlier = Earlier lines ({ $lines })
output-later = Later lines ({ $lines })
call-legend =
    .under-way = under way
    .returned = returned
    .printed = printed
call-tree-help = Tree of calls. Drag it, or use Shift and the arrow keys, to look around. Click a call to go to its first step.
call-tree-unfold = Unfold the { $steps } calls within this one
call-tree-size = { $steps ->
    [one] 1 call
   *[other] { $steps } calls
}
calls-omitted = … { $calls } more

## Refusals

fault-source-empty = There is no program to run yet. Type one, paste one, or open a file.
fault-source-too-long = This program has { $found } KB of source, and at most { $max } KB can be run. It is still here.
fault-input-too-long = The input has { $found } KB, and at most { $max } KB can be given to a program.
fault-source-file-too-large = That file is over { $max } KB, which is too large for a program's source.
fault-source-file-empty = What you opened or pasted is empty.
fault-source-not-text = That file is not text. Open the source file, such as main.cpp or main.py.
fault-download = The download was interrupted. Check the connection and press Run: it goes on from where it stopped.
fault-device = This device could not start the compiler. It may be short of memory, or its browser may be too old. Your program is saved. Close other tabs and press Run again, or use a computer.
fault-sandbox-died = The browser ended the run, probably for lack of memory. Your program is saved.
fault-untraceable = This program was compiled but could not be started ({ $reason }).

## What went wrong in a program

at-line = Line { $line }: { $what }
go-to-step = Go to step { $step }

diagnosis-compile-error = The compiler refuses this program.
    .why = Its own words follow.
diagnosis-missing-semicolon = A semicolon is missing.
    .why = Put ; at the end of the statement.
diagnosis-unclosed-bracket = A bracket is opened and not closed.
    .why = Count the brackets on this line and the one before.
diagnosis-unclosed-brace = A closing brace is missing.
    .why = Some block above has {"{"} without its {"}"}.
diagnosis-extra-brace = There is one closing brace too many.
diagnosis-missing-std = { $name } belongs to the standard library.
    .why = Write std::{ $name }, or add “using namespace std;” at the top.
diagnosis-undeclared = { $name } has not been declared.
    .why = Check its spelling. A variable or a function must be declared above where it is used.
diagnosis-unknown-type = { $name } is not a known type.
    .why = Check its spelling, and that the program has “using namespace std;”.
diagnosis-redefinition = { $name } is declared twice.
    .why = Give one of them another name. The library may be using this one.
diagnosis-ambiguous = { $name } could mean two things.
    .why = The standard library probably has this name too. Rename yours.
diagnosis-wrong-arguments = The arguments do not fit { $name }.
    .why = Check their number and types. Both arguments of min and max must have the same type.
diagnosis-no-member = There is no member called { $name } here.
diagnosis-wrong-operands = This operator does not work on these two types.
    .why = With cin use >>, and with cout use <<. To sort a struct, say how to compare two.
diagnosis-not-an-array = Square brackets are used on something that is no array.
    .why = A local variable may be hiding an array of the same name.
diagnosis-not-assignable = A value cannot be assigned here.
    .why = To compare, write == and not =.
diagnosis-variable-array-value = An array whose size is a variable can only start as zeros.
    .why = Set its items in a loop, or use a vector.
diagnosis-global-variable-array = A global array needs a constant size.
    .why = Give it the largest size that the problem allows.
diagnosis-no-exceptions = try and throw cannot be used here.
    .why = This compiler has no exceptions. Return a value instead.
diagnosis-no-header = The header { $name } is not available.
    .why = Only the standard headers and bits/stdc++.h are.
diagnosis-no-main = The program has no function main.
diagnosis-not-defined = { $name } is declared but has no body.
diagnosis-globals-too-large = The global arrays are too large.
    .why = A program has 512 MB here, of which 64 MB are for its stack.
diagnosis-indentation = The indentation is wrong.
    .why = Lines of one block must start at the same column. Do not mix tabs and spaces.
diagnosis-missing-colon = A colon is missing.
    .why = if, else, for, while and def all end with one.
diagnosis-syntax = Python cannot read this line.
    .why = Its own words follow.

diagnosis-bad-index = Index { $index } is out of range.
    .why = The size is { $size }, and indices start at 0.
diagnosis-bad-index-only = Index { $index } is out of range.
diagnosis-out-of-range = A position is out of range.
diagnosis-empty-container = An item is taken from something that is empty.
    .why = Check that it has one first.
diagnosis-bad-size = An array is given a size that is negative or far too large.
    .why = Has the size been read yet?
diagnosis-overflow-int = { $expression } does not fit in an int.
    .why = An int holds about 2 billion. Use long long.
diagnosis-overflow-long = { $expression } does not fit in a long.
    .why = A long has 32 bits here, as on Windows. Use long long.
diagnosis-overflow = { $expression } does not fit in a { $type }.
diagnosis-float-overflow = A number is too large for this operation.
diagnosis-divide-by-zero = Division by zero.
diagnosis-too-deep = The recursion goes too deep.
    .why = Either the base case is never reached, or the program needs more nested calls than are allowed here.
diagnosis-too-deep-at = The recursion goes too deep: { $depth } calls are under way.
    .why = Either the base case is never reached, or the program needs more nested calls than a browser allows.
diagnosis-no-return = The function ends without returning a value.
    .why = Add a return for this case, or declare the function void.
diagnosis-null-pointer = A null pointer is followed.
diagnosis-bad-memory = The program uses memory that is not its own.
    .why = Look for a stray pointer or iterator, or for local arrays of more than 64 MB.
diagnosis-out-of-memory = The program needs more than 512 MB of memory.
    .why = Does something grow without end?
diagnosis-too-much-output = The program prints more than { $megabytes } MB.
    .why = Does a loop print without end?
diagnosis-input-ended = The input has run out.
    .why = The program reads more than Input holds. Does it expect a number of test cases first?
diagnosis-assertion = An assert has failed.
diagnosis-library = The standard library has given up.
    .why = Its own words follow.
diagnosis-not-a-number = A text that is not one number is read as a number.
    .why = Does the line hold several numbers, or none?
diagnosis-wrong-count = The number of values differs from the number of variables.
    .why = Compare this line with the line of input that it reads.
diagnosis-unbound-local = { $name } is used before this function has given it a value.
    .why = To change a global variable, write “global { $name }” in the function.
diagnosis-unknown-name = The name { $name } is not defined.
    .why = Check its spelling, and that it gets a value before this line.
diagnosis-no-module = The module { $name } is not available.
    .why = Only Python's standard library is.
diagnosis-no-key = The key { $name } is not there.
diagnosis-wrong-type = A value has the wrong type for this operation.
    .why = input() gives a text: use int(…) to get a number. Also check the arguments of each call.
diagnosis-exception = The program raises { $type }.

diagnosis-no-print = Nothing is printed.
    .why = The program has no statement that prints.
diagnosis-print-behind-condition = Nothing is printed: the print on line { $print } is never reached.
    .why = The condition on line { $line } keeps it out every time.
diagnosis-print-behind-exit = Nothing is printed: the print on line { $print } is never reached.
    .why = On the way to it, the run never gets past line { $line }.
diagnosis-print-never-called = Nothing is printed: the print on line { $print } is never reached.
    .why = The function { $name } is never called.
diagnosis-print-unreached = Nothing is printed: the print on line { $line } is never reached.
diagnosis-print-blank = Nothing is printed.
    .why = Line { $line } is reached, but prints only blank space.
