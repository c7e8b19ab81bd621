#include <iostream>
//% if strategy in ["iterative", "propagate"]
#include <vector>
//% endif
using namespace std;

const int N = ${n}, HIGH = ${high}, WIDE = ${wide};  // the side, and a box's height and width
//% if base == 0
int grid[N][N] = {
${rows-braces}
};
//% else
const int PUZZLE[N][N] = {
${rows-braces}
};
int grid[N + 1][N + 1];
//% endif

int box(int r, int c) { return (r - BASE) / HIGH * HIGH + (c - BASE) / WIDE; }

bool givens_clash() {
    bool in_row[N + BASE][N + 1] = {}, in_col[N + BASE][N + 1] = {}, in_box[N][N + 1] = {};
    for (int r = BASE; r < N + BASE; r++)
        for (int c = BASE; c < N + BASE; c++) {
            int d = grid[r][c], b = box(r, c);
            if (d != 0 && (in_row[r][d] || in_col[c][d] || in_box[b][d])) return true;
            in_row[r][d] = in_col[c][d] = in_box[b][d] = true;
        }
    return false;
}

void show() {
    for (int r = BASE; r < N + BASE; r++) {
        for (int c = BASE; c < N + BASE; c++) cout << grid[r][c] << " ";
        cout << "\n";
    }
    //% if find == "all"
    cout << "\n";
    //% endif
}
