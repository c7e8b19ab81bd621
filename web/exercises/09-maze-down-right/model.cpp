#include <bits/stdc++.h>
using namespace std;

int n, a[8][8];
bool found;

void show(string path) {
    found = true;
    cout << path << " ";
}

void Try(int r, int c, string path) {
    if (r == n || c == n || a[r][c] == 0) {
        return;
    }
    if (r == n - 1 && c == n - 1) {
        show(path);
        return;
    }
    Try(r + 1, c, path + "D");
    Try(r, c + 1, path + "R");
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
