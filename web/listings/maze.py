import sys
sys.setrecursionlimit(10_000)

n = «n»
ROWS = [
«grid»
]
open_cells = {(r, c) for r, row in enumerate(ROWS«one?, 1») for c, cell in enumerate(row«one?, 1») if cell == "."}
EXIT = (n«zero? - 1», n«zero? - 1»)
path = [«path»]
visited = set(path)

def walk(r, c): «@start»
    if (r, c) == EXIT:
        print(path) «@solution»
        return True
    for a, b in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]:
        if (a, b) in open_cells and (a, b) not in visited: «@rejected»
            visited.add((a, b))
            path.append((a, b)) «@placed»
            if walk(a, b): return True
            path.pop()  # «vi?ô vẫn giữ dấu đã đi qua¦the cell stays visited» «@undone»
    return False

if not walk(*path[-1]):
    print("«vi?Không có lời giải¦No solution»")
