revision-name = Revision
revision-title = Revision paper { $seed }
revision-lead = Trace each search on paper, as in an exam. You have one try at a question, and then see it worked through. Anyone who opens this paper’s link gets the same questions.
revision-another = Another paper
revision-share = Copy the link
revision-key = Show the answers
revision-score = { $right } right, with { $answered } of { $count } answered.

revision-question = Question { $number } · { $title }
revision-task =
    .enumerate = A program lists the { $kind ->
        [binary] binary strings of length { $n }
        [permutations] permutations of 1 to { $n }
        [word] different arrangements of { $word }
       *[combinations] ways to choose { $k } of 1 to { $n }
    }.
    .queens = A program places { $n } queens on this board.
    .maze = A program walks from the dot to the flag. It writes a path in the letters U, R, D and L.
    .subset-sum = A program lists the subsets of these numbers that add up to { $target }.
    .sums = A program lists the ways to write { $target } as a sum of these numbers, each of which may be used again.
    .colouring = A program colours this graph with { $colours } colours, so that neighbours differ.
    .knapsack = A program packs the most value into a bag that holds { $capacity } kg. Each card has an item’s value above its weight.
    .tsp = A program looks for the cheapest round trip from city { $home } through all { $n } cities.
revision-program = The program

revision-output = Which solution is number { $number } in the output?
    .why = The search prints, in this order:
revision-count = How many solutions does it print?
    .why = They are, in this order:
revision-calls = Each choice that is not rejected makes one recursive call. How many calls does the whole search make, counting the first?
    .why = Count the nodes of the tree level by level, from the first call down: { $sum } = { $calls }.
revision-backtracks = How many choices does it take back before its first solution?
    .why = It takes back the last choice of each of these branches:
revision-cut = The search comes to each of these branches. Which one does it cut off at its last choice?

revision-answer = Answer
revision-check = Check
revision-verdict = The answer is { $answer }.
    .right = Right: { $answer }.
    .wrong = Not { $given }: the answer is { $answer }.
revision-watch = See it in Watch, at step { $step }
