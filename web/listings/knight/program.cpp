//% if strategy == "warnsdorff"
#include <algorithm>
//% endif
//% if givens
#include <cstdlib>
//% endif
#include <iostream>
#include <vector>
using namespace std;

const int MAX = 12;
const int DR[] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int DC[] = {1, 2, 2, 1, -1, -2, -2, -1};
struct Square { int r, c; };
int n = ${n};
vector<Square> path = {${path-braces}};
bool visited[MAX + BASE][MAX + BASE];

bool inside(int r, int c) {
    return r >= BASE && r < n + BASE && c >= BASE && c < n + BASE;
}

void show() {
    for (Square s : path) cout << "(" << s.r << ", " << s.c << ") ";
    cout << "\n";
}

//% if strategy == "warnsdorff"
int onward(int r, int c) {
    int moves = 0;
    for (int k = 0; k < 8; k++)
        moves += inside(r + DR[k], c + DC[k]) && !visited[r + DR[k]][c + DC[k]];
    return moves;
}

vector<int> fewest_first(int r, int c) {
    vector<int> order = {0, 1, 2, 3, 4, 5, 6, 7};
    stable_sort(order.begin(), order.end(), [&](int p, int q) {
        return onward(r + DR[p], c + DC[p]) < onward(r + DR[q], c + DC[q]);
    });
    return order;
}
//% endif

//% if find == "first"
bool Try(int r, int c) {  //@ start
    if (int(path.size()) == n * n) {
        show();  //@ solution
        return true;
    }
//% else
long long found = 0;

void Try(int r, int c) {  //@ start
    if (int(path.size()) == n * n) {
        show();  //@ solution
        found++;
        return;
    }
//% endif
    //% if strategy == "warnsdorff"
    for (int k : fewest_first(r, c)) {
    //% else
    for (int k = 0; k < 8; k++) {
    //% endif
        int a = r + DR[k], b = c + DC[k];
        if (!inside(a, b)) continue;
        if (!visited[a][b]) {  //@ rejected
            visited[a][b] = true;
            path.push_back({a, b});  //@ placed
            //% if find == "first"
            if (Try(a, b)) return true;
            //% else
            Try(a, b);
            //% endif
            visited[a][b] = false;
            path.pop_back();  //@ undone
        }
    }
    //% if find == "first"
    return false;
    //% endif
}

int main() {
    //% if givens
    for (int k = 0; k < int(path.size()); k++) {
        int a = path[k].r, b = path[k].c;
        bool is_jump = k == 0 || abs(a - path[k - 1].r) * abs(b - path[k - 1].c) == 2;
        if (!is_jump || visited[a][b]) {  // the givens break a rule
            cout << "No solution" << endl;
            return 0;
        }
        visited[a][b] = true;
    }
    //% else
    cin >> n >> path[0].r >> path[0].c;  // with no input, the puzzle above is used
    visited[path[0].r][path[0].c] = true;
    //% endif
    //% if find == "first"
    if (!Try(path.back().r, path.back().c)) cout << "No solution" << endl;
    //% else
    Try(path.back().r, path.back().c);
    if (found == 0) cout << "No solution" << endl;
    //% endif
}
