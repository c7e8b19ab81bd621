#include <bits/stdc++.h>
using namespace std;

int n, x[12];
bool col[12], down[24], up[24];

bool Try(int i) {
    if (i == n) {
        return true;
    }
    for (int j = 0; j < n; j++) {
        if (!col[j] && !down[i - j + n] && !up[i + j]) {
            x[i] = j + 1;
            col[j] = down[i - j + n] = up[i + j] = true;
            if (Try(i + 1)) {
                return true;
            }
            col[j] = down[i - j + n] = up[i + j] = false;
        }
    }
    return false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        memset(col, 0, sizeof col);
        memset(down, 0, sizeof down);
        memset(up, 0, sizeof up);
        if (Try(0)) {
            for (int i = 0; i < n; i++) {
                cout << x[i] << " ";
            }
            cout << "\n";
        } else {
            cout << "-1\n";
        }
    }
}
