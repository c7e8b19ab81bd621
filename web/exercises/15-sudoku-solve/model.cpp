#include <bits/stdc++.h>
using namespace std;

int a[9][9];
bool row[9][10], col[9][10], box[9][10];

void mark(int r, int c, int d, bool taken) {
    int b = r / 3 * 3 + c / 3;
    row[r][d] = col[c][d] = box[b][d] = taken;
}

bool Try(int i) {
    if (i == 81) {
        return true;
    }
    int r = i / 9;
    int c = i % 9;
    if (a[r][c] != 0) {
        return Try(i + 1);
    }
    int b = r / 3 * 3 + c / 3;
    for (int d = 1; d <= 9; d++) {
        if (!row[r][d] && !col[c][d] && !box[b][d]) {
            a[r][c] = d;
            mark(r, c, d, true);
            if (Try(i + 1)) {
                return true;
            }
            mark(r, c, d, false);
            a[r][c] = 0;
        }
    }
    return false;
}

void show() {
    for (int r = 0; r < 9; r++) {
        for (int c = 0; c < 9; c++) {
            cout << a[r][c] << " ";
        }
        cout << "\n";
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        memset(row, 0, sizeof row);
        memset(col, 0, sizeof col);
        memset(box, 0, sizeof box);
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                cin >> a[r][c];
                mark(r, c, a[r][c], true);
            }
        }
        if (Try(0)) {
            show();
        } else {
            cout << "-1\n";
        }
    }
}
