#include <bits/stdc++.h>
using namespace std;

int rows, cols;
int dr[] = {-1, 0, 1, 0};
int dc[] = {0, 1, 0, -1};
string grid[6], word;
bool used[6][6];

bool Try(size_t i, int r, int c) {
    if (i == word.size()) {
        return true;
    }
    if (r < 0 || r == rows || c < 0 || c == cols) {
        return false;
    }
    if (used[r][c] || grid[r][c] != word[i]) {
        return false;
    }
    used[r][c] = true;
    for (int d = 0; d < 4; d++) {
        if (Try(i + 1, r + dr[d], c + dc[d])) {
            return true;
        }
    }
    used[r][c] = false;
    return false;
}

bool inGrid() {
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (Try(0, r, c)) {
                return true;
            }
        }
    }
    return false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> rows >> cols;
        for (int r = 0; r < rows; r++) {
            cin >> grid[r];
        }
        cin >> word;
        memset(used, 0, sizeof used);
        cout << inGrid() << "\n";
    }
}
