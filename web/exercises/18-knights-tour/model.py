DR = [-2, -1, 1, 2, 2, 1, -1, -2]
DC = [1, 2, 2, 1, -1, -2, -2, -1]


def search(i: int, r: int, c: int) -> bool:
    if i > rows * cols:
        return True
    for d in range(8):
        u, v = r + DR[d], c + DC[d]
        inside = 0 <= u < rows and 0 <= v < cols
        if inside and board[u][v] == 0:
            board[u][v] = i
            if search(i + 1, u, v):
                return True
            board[u][v] = 0
    return False


for _ in range(int(input())):
    rows, cols, r, c = map(int, input().split())
    board = [[0] * cols for _ in range(rows)]
    board[r - 1][c - 1] = 1
    if search(2, r - 1, c - 1):
        for line in board:
            print(*line)
    else:
        print(-1)
