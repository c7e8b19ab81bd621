ROWS = [
«grid»
]
WORD = «one?[None] + »«word».split()
grid = {(r, c): letter for r, row in enumerate(ROWS«one?, 1») for c, letter in enumerate(row.split()«one?, 1»)}
path = [«path»]

def candidates():
    if not path:
        return grid
    r, c = path[-1]
    return [cell for cell in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)] if cell in grid]

def trace(k): «@start»
    if k == len(WORD):
        print(path) «@solution»
        return«first? True»
    for a, b in candidates():
        if (a, b) not in path and grid[a, b] == WORD[k]: «@rejected»
            path.append((a, b)) «@placed»
            «first?if trace(k + 1): return True¦trace(k + 1)»
            path.pop() «@undone»
    return False «if first»

«first?if not »trace(«givens?len(path)«+1»¦«base»»)«first?:»
    print("«vi?Không có lời giải¦No solution»") «if first»
