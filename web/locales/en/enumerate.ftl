enumerate-name = Enumeration
enumerate-title = Enumeration
enumerate-pitch = List all binary strings, permutations or combinations.
enumerate-goal = List, in dictionary order, the { $kind ->
        [binary] binary strings of length { $n }
        [permutations] permutations of 1 to { $n }
        [word] different arrangements of the letters of { $word }
       *[combinations] ways to choose { $k } of the numbers 1 to { $n }, each written in rising order
    } ({ $total } in all). Build the next one by tapping a value in each row.
enumerate-summary = Number { $rank } of { $total }
enumerate-watch = Watch what starts this way
enumerate-next = On to the next one
enumerate-again = Start the list again
enumerate-list = So far
enumerate-kind = List
    .binary = Binary strings
    .permutations = Permutations
    .combinations = Combinations
    .word = Arrangements of a word
enumerate-word = Word
enumerate-left = Left
enumerate-n = Size
enumerate-k = Choose
enumerate-preset =
    .binary = Three bits
    .permutations = Order four
    .combinations = Three of five
    .word = Repeated letters

enumerate-move = x[{ $position }] = { $value }
enumerate-clash = { $rule ->
        [used] { $kind ->
            [word] { $last } uses that letter more often than { $word } has it.
           *[other] The same value is used twice: { $first } and { $last }.
        }
       *[order] The values must rise, but { $first } and { $last }.
    }
enumerate-doomed = No rule is broken, but this is not the next one.
enumerate-open = { $listed ->
        [0] Build the first one.
       *[other] Build the one that comes after { $previous }.
    }
enumerate-solved = { $member } is number { $rank } of { $total }{ $left ->
        [0] , so the list is complete.
       *[other] .
    }
enumerate-hint = Take x[{ $position }] = { $value }.
    .why = Keep as much of the previous one as you can, then use the smallest value that fits.

enumerate-start = Fill the positions one after another.
    .why = Trying values from the smallest up gives dictionary order.
    .rule = { $kind ->
        [binary] Each of the { $n } positions takes 0 and then 1.
        [permutations] Each position tries 1 to { $n }, and a value in use is rejected.
        [word] Each position tries each different letter of { $word } once, and a letter that is used up is rejected.
       *[combinations] To choose { $k } of 1 to { $n }, each position tries from one more than the value before it, for as long as enough values are left for the rest.
    }
enumerate-placed = Choose x[{ $position }] = { $value }.
    .why = { $kind ->
        [binary] Any bit will do.
        [permutations] It is not in use yet.
        [word] A copy of this letter was still left.
       *[combinations] It keeps the values rising and leaves enough for the rest.
    }
enumerate-rejected = The value { $value } is rejected for x[{ $position }].
    .why = { $kind ->
        [word] Every copy of this letter is in use already.
       *[other] It is in use already.
    }
enumerate-undone = Backtrack from x[{ $position }] = { $value }.
    .why = Everything that starts this way is listed.
enumerate-solution = Number { $number }: { $member }.
    .why = Every position is filled.

enumerate-choice = x[{ $position }] = { $value }
