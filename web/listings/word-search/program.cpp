//% if givens
#include <cstdlib>
//% endif
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int MAX = 20;
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
struct Cell { int r, c; };
int rows = ${rows}, cols = ${cols}, length = ${length};
// A letter may take several bytes, so each is a string.
string grid[MAX][MAX] = {
${grid-braces}
};
string word[MAX * MAX] = ${word-braces};
bool used[MAX + BASE][MAX + BASE];
vector<Cell> path;

vector<Cell> candidates() {
    vector<Cell> cells;
    if (path.empty()) {
        for (int a = BASE; a < rows + BASE; a++)
            for (int b = BASE; b < cols + BASE; b++) cells.push_back({a, b});
        return cells;
    }
    for (int d = 0; d < 4; d++) {
        int a = path.back().r + DR[d], b = path.back().c + DC[d];
        if (a >= BASE && a < rows + BASE && b >= BASE && b < cols + BASE) cells.push_back({a, b});
    }
    return cells;
}

bool fits(int a, int b, int k) {
    return !used[a][b] && grid[a - BASE][b - BASE] == word[k - BASE];
}

void show() {
    for (Cell cell : path) cout << "(" << cell.r << ", " << cell.c << ") ";
    cout << "\n";
}

//% if find == "first"
bool Try(int k) {  //@ start
    if (k == length + BASE) {
        show();  //@ solution
        return true;
    }
//% else
long long found = 0;

void Try(int k) {  //@ start
    if (k == length + BASE) {
        show();  //@ solution
        found++;
        return;
    }
//% endif
    for (Cell cell : candidates()) {
        int a = cell.r, b = cell.c;
        if (fits(a, b, k)) {  //@ rejected
            used[a][b] = true;
            path.push_back(cell);  //@ placed
            //% if find == "first"
            if (Try(k + 1)) return true;
            //% else
            Try(k + 1);
            //% endif
            used[a][b] = false;
            path.pop_back();  //@ undone
        }
    }
    //% if find == "first"
    return false;
    //% endif
}

int main() {
    //% if givens
    const Cell GIVEN[] = {${path-braces}};
    int k = BASE;
    for (Cell cell : GIVEN) {
        bool is_beside = path.empty() || abs(cell.r - path.back().r) + abs(cell.c - path.back().c) == 1;
        if (!is_beside || !fits(cell.r, cell.c, k++)) {  // the givens break a rule
            cout << "No solution" << endl;
            return 0;
        }
        used[cell.r][cell.c] = true;
        path.push_back(cell);
    }
    //% else
    cin >> rows >> cols >> length;  // with no input, the puzzle above is used
    for (int a = 0; a < rows; a++)
        for (int b = 0; b < cols; b++) cin >> grid[a][b];
    for (int k = 0; k < length; k++) cin >> word[k];
    //% endif
    //% if find == "first" and givens
    if (!Try(k)) cout << "No solution" << endl;
    //% elif find == "first"
    if (!Try(BASE)) cout << "No solution" << endl;
    //% elif givens
    Try(k);
    if (found == 0) cout << "No solution" << endl;
    //% else
    Try(BASE);
    if (found == 0) cout << "No solution" << endl;
    //% endif
}
