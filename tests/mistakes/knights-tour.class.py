JUMPS = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]


class Tour:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.board = [[0] * cols for _ in range(rows)]

    def visit(self, r, c, step):
        self.board[r][c] = step
        if step == self.rows * self.cols:
            return True
        for dr, dc in JUMPS:
            u, v = r + dr, c + dc
            if 0 <= u < self.rows and 0 <= v < self.cols and not self.board[u][v]:
                if self.visit(u, v, step + 1):
                    return True
        self.board[r][c] = 0
        return False


for _ in range(int(input())):
    rows, cols, r, c = map(int, input().split())
    tour = Tour(rows, cols)
    found = tour.visit(r - 1, c - 1, 1)
    if not found:
        print(-1)
        continue
    for row in tour.board:
        print(*row)
