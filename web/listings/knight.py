n = «n»
path = [«path»]
LINE = range(«from»n«+1»)
JUMPS = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]

def jumps(r, c):
    return [(r + i, c + j) for i, j in JUMPS if r + i in LINE and c + j in LINE]
«if warnsdorff»

def onward(square):
    return sum(landing not in path for landing in jumps(*square))
«end»

def tour(r, c): «@start»
    if len(path) == n * n:
        print(path) «@solution»
        return«first? True»
    for a, b in «warnsdorff?sorted(jumps(r, c), key=onward)¦jumps(r, c)»:
        if (a, b) not in path: «@rejected»
            path.append((a, b)) «@placed»
            «first?if tour(a, b): return True¦tour(a, b)»
            path.pop() «@undone»
    return False «if first»

«first?if not »tour(*path[-1])«first?:»
    print("«vi?Không có lời giải¦No solution»") «if first»
