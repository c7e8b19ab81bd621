PEERS = {(r, c): [(a, b) for a, b in grid if a == r or b == c or box(a, b) == box(r, c)]
         for r, c in grid}

def feasible(r, c, d):
    return all(grid[peer] != d for peer in PEERS[r, c])
