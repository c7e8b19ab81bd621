#include <bits/stdc++.h>
using namespace std;

int g[9][9];

bool feasible(int r, int c, int d) {
    for (int i = 0; i < 9; i++)
        if (g[r][i] == d || g[i][c] == d || g[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == d) return false;
    return true;
}

bool solve(int r, int c) {
    if (r == 9) return true;
    if (c == 9) return solve(r + 1, 0);
    if (g[r][c]) return solve(r, c + 1);
    for (int d = 1; d <= 9; d++) {
        if (!feasible(r, c, d)) continue;
        g[r][c] = d;
        if (solve(r, c + 1)) return true;
        g[r][c] = 0;
    }
    return false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        for (auto &row : g) for (int &x : row) cin >> x;
        if (!solve(0, 0)) { cout << "-1\n"; continue; }
        for (auto &row : g) {
            for (int x : row) cout << x << ' ';
            cout << '\n';
        }
    }
}
