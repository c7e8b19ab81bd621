int main() {
    //% if base == 1 or strategy == "bitmask"
    for (int r = BASE; r < N + BASE; r++)
        for (int c = BASE; c < N + BASE; c++) {
            //% if base == 1
            grid[r][c] = PUZZLE[r - 1][c - 1];
            //% endif
            //% if strategy == "bitmask"
            flip(r, c, 1 << grid[r][c] >> 1);
            //% endif
        }
    //% endif
    //% if find == "first"
    if (givens_clash() || !solve()) std::puts("No solution");
    //% else
    if (!givens_clash()) solve();
    if (count == 0) std::puts("No solution");
    //% endif
}
