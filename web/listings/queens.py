n = «n»
Q = {«given-dict»}  # «vi?hàng -> cột của quân hậu¦row -> column of its queen»
GIVEN = dict(Q) «if givens»
«if arrays»
cols = [False] * «zero?n¦(n + 1)»
diags1 = [False] * (2 * n - 1)
diags2 = [False] * (2 * n «zero?-¦+» 1)

def mark(r, j, taken):
    cols[j] = diags1[r - j + n - 1] = diags2[r + j] = taken

def safe(r, j):
    return not (cols[j] or diags1[r - j + n - 1] or diags2[r + j]) «if !no-diagonal»
    return not (cols[j] or diags2[r + j])  # «vi?đã bỏ diags1¦diags1 dropped» «if no-diagonal»«@changed»
«end»
«if scan»

def safe(r, j):
    for i in «givens?[*range(«from»r), *GIVEN]¦range(«from»r)»:
        if Q[i] in (j, j + (r - i), j - (r - i)): «if !no-diagonal»
        if Q[i] in (j, j + (r - i)):  # «vi?đã bỏ j - (r - i)¦j - (r - i) dropped» «if no-diagonal»«@changed»
            return False
    return True
«end»
«if brute»
LAST = «givens?max(set(range(«from»n«+1»)) - set(GIVEN), default=None)¦n«zero? - 1»»

def no_clash(board):
    return all(board[i] != board[k] and abs(board[i] - board[k]) != k - i
               for i in board for k in board if i < k)
«end»
«if bitmask»
ALL = (1 << n) - 1  # «vi?bit thấp nhất là cột đầu tiên¦the lowest bit is the first column»
«if givens»

def hit_by_given(r):
    return sum(1 << «zero?j¦(j - 1)» for j in range(«from»n«+1»)
               if any(abs(c - j) in (0, abs(i - r)) for i, c in GIVEN.items()))
«end»
«end»

def place(r«bitmask?, cols, left, right»): «@start»
    if r == n«+1»:
        print(*(Q[i] for i in sorted(Q))) «@solution»
        return«first? True»
«if givens»
    if r in GIVEN:
        return place(r + 1«bitmask?, cols, left >> 1, right << 1»)
«end»
«if bitmask»
    free = ALL & ~(cols | left | right«givens? | hit_by_given(r)»)
    while free:
        bit = free & -free
        free -= bit
        j = bit.bit_length()«zero? - 1»
        Q[r] = j «@placed»
        «first?if »place(r + 1, cols | bit, (left | bit) >> 1, (right | bit) << 1)«first?:»
            return True «if first»
        del Q[r] «@undone»
«else»
    for j in range(«from»n«+1»):
        if «brute?r != LAST or no_clash({**Q, r: j})¦safe(r, j)»: «@rejected»
            Q[r] = j «@placed»
            mark(r, j, True) «if arrays»
            «first?if place(r + 1): return True¦place(r + 1)»
            «arrays?mark(r, j, False)¦del Q[r]» «if !no-undo»«@undone»
            # «arrays?mark(r, j, False)¦del Q[r]»  «vi?đã bị bỏ¦was removed» «if no-undo»«@undone»«@changed»
«end»
    return False «if first»

«if arrays givens»
for r, j in GIVEN.items():
    mark(r, j, True)
«end»
«first?if not »place(«base»«bitmask?, 0, 0, 0»)«first?:»
    print("«vi?Không có lời giải¦No solution»") «if first»
