DR, DC = [-1, 0, 1, 0], [0, 1, 0, -1]
n = int(input())
maze = [input() for _ in range(n)]
visited = set()

def walk(r, c, path):
    if r < 0 or r >= n or c < 0 or c >= n: return
    if maze[r][c] == "#" or (r, c) in visited: return
    visited.add((r, c))  # the mark is never erased
    if r == c == n - 1:
        print(path)
        return
    for k in range(4):
        walk(r + DR[k], c + DC[k], path + "URDL"[k])

walk(0, 0, "")
