bool feasible(int r, int c, int d) {
    int top = r - (r - BASE) % HIGH, left = c - (c - BASE) % WIDE;
    for (int i = 0; i < N; i++)
        if (grid[r][i + BASE] == d || grid[i + BASE][c] == d || grid[top + i / WIDE][left + i % WIDE] == d)
            return false;
    return true;
}
