//% if strategy == "mrv"
// The blank with the fewest feasible digits.
bool next_blank(int& r, int& c) {
    int fewest = N + 1;
    for (int a = BASE; a < N + BASE; a++)
        for (int b = BASE; b < N + BASE; b++) {
            if (grid[a][b] != 0) continue;
            int options = 0;
            for (int d = 1; d <= N; d++) options += feasible(a, b, d);
            if (options < fewest) fewest = options, r = a, c = b;
        }
    return fewest <= N;
}
//% else
bool next_blank(int& r, int& c) {
    for (r = BASE; r < N + BASE; r++)
        for (c = BASE; c < N + BASE; c++)
            if (grid[r][c] == 0) return true;
    return false;
}
//% endif
