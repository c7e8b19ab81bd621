#include <cstdio>
//% if givens
#include <cstdlib>
//% endif
#include <vector>

struct Cell { int r, c; };
const int n = ${n};
const char* ROWS[] = {
${grid}
};
std::vector<Cell> path = {${path-braces}};
bool visited[n + BASE][n + BASE];

std::vector<Cell> neighbours(int r, int c) {
    std::vector<Cell> cells;
    for (Cell to : {Cell{r - 1, c}, Cell{r, c + 1}, Cell{r + 1, c}, Cell{r, c - 1}})
        if (to.r >= BASE && to.r < n + BASE && to.c >= BASE && to.c < n + BASE) cells.push_back(to);
    return cells;
}

bool is_open(int r, int c) {
    return ROWS[r - BASE][c - BASE] == '.';
}

bool walk(int r, int c) {  //@ start
    if (r == n - 1 + BASE && c == n - 1 + BASE) {
        for (Cell cell : path) std::printf("(%d, %d) ", cell.r, cell.c);  //@ solution
        std::puts("");
        return true;
    }
    for (Cell to : neighbours(r, c)) {
        int a = to.r, b = to.c;
        if (is_open(a, b) && !visited[a][b]) {  //@ rejected
            visited[a][b] = true;
            path.push_back(to);  //@ placed
            if (walk(a, b)) return true;
            path.pop_back();  // the cell stays visited  //@ undone
        }
    }
    return false;
}

int main() {
    //% if givens
    for (int k = 0; k < int(path.size()); k++) {
        int a = path[k].r, b = path[k].c;
        bool is_step = k == 0 || std::abs(a - path[k - 1].r) + std::abs(b - path[k - 1].c) == 1;
        if (!is_step || !is_open(a, b) || visited[a][b]) {  // the givens break a rule
            std::puts("No solution");
            return 0;
        }
        visited[a][b] = true;
    }
    //% else
    for (Cell cell : path) visited[cell.r][cell.c] = true;
    //% endif
    if (!walk(path.back().r, path.back().c)) std::puts("No solution");
}
