#include <bits/stdc++.h>
using namespace std;

int n, a[8][8];
bool visited[8][8], found;

void Try(int r, int c, string path) {
    if (r < 0 || r == n || c < 0 || c == n) {
        return;
    }
    if (a[r][c] == 0 || visited[r][c]) {
        return;
    }
    if (r == n - 1 && c == n - 1) {
        found = true;
        cout << path << " ";
        return;
    }
    visited[r][c] = true;
    Try(r + 1, c, path + "D");
    Try(r, c - 1, path + "L");
    Try(r, c + 1, path + "R");
    Try(r - 1, c, path + "U");
    visited[r][c] = false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                cin >> a[r][c];
            }
        }
        found = false;
        Try(0, 0, "");
        cout << (found ? "\n" : "-1\n");
    }
}
