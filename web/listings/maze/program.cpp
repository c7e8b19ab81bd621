#include <iostream>
#include <string>
using namespace std;

const int MAX = 41;
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
const string LETTER = "URDL";
int n = ${n};
string maze[MAX] = {
${grid}
};
bool visited[MAX + BASE][MAX + BASE];
//% if givens
string path = "${given}";  // the steps made by hand
//% else
string path;
//% endif

bool inside(int r, int c) {
    return r >= BASE && r < n + BASE && c >= BASE && c < n + BASE;
}

bool is_open(int r, int c) {
    return maze[r - BASE][c - BASE] == '.';
}

//% if find == "first"
bool Try(int r, int c) {  //@ start
    if (r == n - 1 + BASE && c == n - 1 + BASE) {
        cout << path << "\n";  //@ solution
        return true;
    }
//% else
long long found = 0;

void Try(int r, int c) {  //@ start
    if (r == n - 1 + BASE && c == n - 1 + BASE) {
        cout << path << "\n";  //@ solution
        found++;
        return;
    }
//% endif
    for (int k = 0; k < 4; k++) {
        int a = r + DR[k], b = c + DC[k];
        if (!inside(a, b)) continue;
        if (is_open(a, b) && !visited[a][b]) {  //@ rejected
            visited[a][b] = true;
            path.push_back(LETTER[k]);  //@ placed
            //% if find == "first"
            if (Try(a, b)) return true;
            path.pop_back();  // the cell stays visited  //@ undone
            //% else
            Try(a, b);
            path.pop_back();
            visited[a][b] = false;  // another path may need this cell  //@ undone
            //% endif
        }
    }
    //% if find == "first"
    return false;
    //% endif
}

int main() {
    //% if not givens
    cin >> n;  // with no input, the puzzle above is used
    for (int i = 0; i < n; i++) cin >> maze[i];
    //% endif
    int r = BASE, c = BASE;
    visited[r][c] = true;
    //% if givens
    for (char letter : path) {
        int k = LETTER.find(letter);
        if (k >= 0) r += DR[k], c += DC[k];
        if (k < 0 || !is_open(r, c) || visited[r][c]) {  // the givens break a rule
            cout << "No solution" << endl;
            return 0;
        }
        visited[r][c] = true;
    }
    //% endif
    //% if find == "first"
    if (!Try(r, c)) cout << "No solution" << endl;
    //% else
    Try(r, c);
    if (found == 0) cout << "No solution" << endl;
    //% endif
}
