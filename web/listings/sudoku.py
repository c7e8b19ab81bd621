N, HIGH, WIDE = «n», «high», «wide»  # «vi?cỡ bảng và cỡ khối¦the side, and a box's height and width»
PUZZLE = [
«rows»
]
grid = {(r, c): d for r, row in enumerate(PUZZLE«one?, 1») for c, d in enumerate(row«one?, 1»)}
LINE, DIGITS = range(«from»N«+1»), range(1, N + 1)

def box(r, c):
    return «zero?r¦(r - 1)» // HIGH * HIGH + «zero?c¦(c - 1)» // WIDE

def show():
    for r in LINE:
        print(*(grid[r, c] for c in LINE))
    print() «if all»

«if bitmask»
rows, cols, boxes = [0] * «zero?N¦(N + 1)», [0] * «zero?N¦(N + 1)», [0] * N

def flip(r, c, bit):
    rows[r] ^= bit
    cols[c] ^= bit
    boxes[box(r, c)] ^= bit
«else»
PEERS = {(r, c): [(a, b) for a, b in grid if a == r or b == c or box(a, b) == box(r, c)]
         for r, c in grid}

def feasible(r, c, d):
    return all(grid[peer] != d for peer in PEERS[r, c])
«end»
«if mrv»

def options(cell):
    return sum(feasible(*cell, d) for d in DIGITS)
«end»
«if propagate»

UNITS = ([[(r, c) for c in LINE] for r in LINE] + [[(r, c) for r in LINE] for c in LINE]
         + [[cell for cell in grid if box(*cell) == b] for b in range(N)])

def questions():
    for r, c in grid:  # «vi?ô này nhận số nào?¦which digit goes in this cell?»
        if grid[r, c] == 0:
            yield [(r, c, d) for d in DIGITS]
    for unit in UNITS:  # «vi?số này nằm ở ô nào?¦where does this digit go?»
        for d in DIGITS:
            if all(grid[cell] != d for cell in unit):
                yield [(r, c, d) for r, c in unit if grid[r, c] == 0]

def options(question):
    return sum(feasible(*move) for move in question)
«end»

def solve(): «@start»
    blanks = [cell for cell in grid if grid[cell] == 0]
«if iterative»
    stack, d = [], 1  # «vi?các số đã đặt, và số sắp thử¦the digits placed, and the next to try»
    while True:
        if len(stack) == len(blanks):
            show() «@solution»
            «first?return True¦d = N + 1»
        if d <= N:
            r, c = blanks[len(stack)]
            if feasible(r, c, d): «@rejected»
                grid[r, c] = d «@placed»
                stack.append(d)
                d = 0
        elif stack:
            d = stack.pop()
            grid[blanks[len(stack)]] = 0 «@undone»
        else:
            return«first? False»
        d += 1
«else»
    if not blanks:
        show() «@solution»
        return«first? True»
    r, c = «mrv?min(blanks, key=options)¦blanks[0]» «if !propagate»
«if bitmask»
    free = (1 << N) - 1 & ~(rows[r] | cols[c] | boxes[box(r, c)])
    while free:
        bit = free & -free
        free -= bit
        d = bit.bit_length()
        grid[r, c] = d «@placed»
        flip(r, c, bit)
        «first?if solve(): return True¦solve()»
        flip(r, c, bit)
        grid[r, c] = 0 «@undone»
«else»
    for «propagate?r, c, d in min(questions(), key=options)¦d in DIGITS»:
        if feasible(r, c, d): «@rejected»
            grid[r, c] = d «@placed»
            «first?if solve(): return True¦solve()» «if !greedy»
            return solve()  # «vi?không bao giờ thử số khác¦never tries another digit» «if greedy»«@changed»
            grid[r, c] = 0 «if !greedy !no-undo !late-undo»«@undone»
            # grid[r, c] = 0  «vi?đã bị bỏ¦was removed» «if no-undo»«@undone»«@changed»
    grid[r, c] = 0  # «vi?dời ra sau vòng lặp¦moved after the loop» «if late-undo»«@undone»«@changed»
«end»
    return False «if first»
«end»

«if bitmask»
for (r, c), d in grid.items():
    flip(r, c, 1 << d >> 1)
«end»
«first?if not solve():¦solve()»
    print("«vi?Không có lời giải¦No solution»") «if first»
