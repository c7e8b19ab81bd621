#include <bits/stdc++.h>
using namespace std;

int best, a[8][8];
bool col[8], down[15], up[15];

void Try(int i, int score) {
    if (i == 8) {
        best = max(best, score);
        return;
    }
    for (int j = 0; j < 8; j++) {
        if (!col[j] && !down[i - j + 7] && !up[i + j]) {
            col[j] = down[i - j + 7] = up[i + j] = true;
            Try(i + 1, score + a[i][j]);
            col[j] = down[i - j + 7] = up[i + j] = false;
        }
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        for (int i = 0; i < 8; i++) {
            for (int j = 0; j < 8; j++) {
                cin >> a[i][j];
            }
        }
        best = 0;
        Try(0, 0);
        cout << best << "\n";
    }
}
