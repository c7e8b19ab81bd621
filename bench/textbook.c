/* The textbook Sudoku search: first blank, digits ascending, and a scan of row, column and box. */
#include <stdio.h>

static int grid[9][9];
static long placed;

static int feasible(int r, int c, int d) {
    for (int i = 0; i < 9; i++)
        if (grid[r][i] == d || grid[i][c] == d || grid[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == d) return 0;
    return 1;
}

static int solve(int cell) {
    while (cell < 81 && grid[cell / 9][cell % 9]) cell++;
    if (cell == 81) return 1;
    int r = cell / 9, c = cell % 9;
    for (int d = 1; d <= 9; d++)
        if (feasible(r, c, d)) {
            grid[r][c] = d;
            placed++;
            if (solve(cell + 1)) return 1;
            grid[r][c] = 0;
        }
    return 0;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    for (int cell = 0; cell < 81 && argv[1][cell]; cell++)
        grid[cell / 9][cell % 9] = argv[1][cell] == '.' ? 0 : argv[1][cell] - '0';
    solve(0);
    printf("%ld\n", placed);
    return 0;
}
