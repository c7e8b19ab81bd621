#include <iostream>
using namespace std;

const int MAX = 40;
int n = ${n}, m = ${edge-count}, colours = ${colours};
int edge[MAX * MAX][2] = {
${edges-braces}
};
bool a[MAX + BASE][MAX + BASE], found;
//% if givens
int x[MAX + BASE] = {${paints}};  // x[i] is the colour of vertex i, or 0
//% else
int x[MAX + BASE];  // x[i] is the colour of vertex i, or 0
//% endif

bool safe(int i, int colour) {
    for (int k = BASE; k < n + BASE; k++)
        if (a[i][k] && x[k] == colour) return false;
    return true;
}

//% if strategy == "mrv"
// The blank vertex with the fewest colours left.
int most_cornered() {
    int chosen = BASE, fewest = colours + 1;
    for (int i = BASE; i < n + BASE; i++) {
        int options = 0;
        for (int j = 1; j <= colours; j++) options += safe(i, j);
        if (x[i] == 0 && options < fewest) chosen = i, fewest = options;
    }
    return chosen;
}

void Try(int blanks) {  //@ start
    if (blanks == 0) {
//% else
void Try(int i) {  //@ start
    if (i == n + BASE) {
//% endif
        for (int k = BASE; k < n + BASE; k++) cout << x[k] << " ";  //@ solution
        cout << "\n";
        found = true;
        return;
    }
    //% if strategy == "mrv"
    int i = most_cornered();
    //% elif givens
    if (x[i] != 0) return Try(i + 1);  // coloured by hand
    //% endif
    for (int j = 1; j <= colours; j++) {
        if (safe(i, j)) {  //@ rejected
            x[i] = j;  //@ placed
            //% if strategy == "mrv"
            Try(blanks - 1);
            //% else
            Try(i + 1);
            //% endif
            //% if find == "first"
            if (found) return;
            //% endif
            x[i] = 0;  //@ undone
        }
    }
}

int main() {
    //% if not givens
    cin >> n >> m >> colours;  // with no input, the puzzle above is used
    for (int k = 0; k < m; k++) cin >> edge[k][0] >> edge[k][1];
    //% endif
    for (int k = 0; k < m; k++) a[edge[k][0]][edge[k][1]] = a[edge[k][1]][edge[k][0]] = true;
    //% if givens
    bool legal = true;
    for (int i = BASE; i < n + BASE; i++) legal = legal && (x[i] == 0 || safe(i, x[i]));
    //% if strategy == "mrv"
    int blanks = 0;
    for (int i = BASE; i < n + BASE; i++) blanks += x[i] == 0;
    if (legal) Try(blanks);
    //% else
    if (legal) Try(BASE);
    //% endif
    //% elif strategy == "mrv"
    Try(n);
    //% else
    Try(BASE);
    //% endif
    if (!found) cout << "No solution" << "\n";
}
