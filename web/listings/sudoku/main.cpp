int main() {
    for (int r = BASE; r < N + BASE; r++)
        for (int c = BASE; c < N + BASE; c++) {
            //% if base == 1
            grid[r][c] = PUZZLE[r - 1][c - 1];
            //% endif
            cin >> grid[r][c];  // with no input, the puzzle above is used
            //% if strategy == "bitmask"
            flip(r, c, 1 << grid[r][c] >> 1);
            //% endif
        }
    //% if find == "first"
    if (givens_clash() || !Try()) cout << "No solution" << endl;
    //% else
    if (!givens_clash()) Try();
    if (found == 0) cout << "No solution" << endl;
    //% endif
}
