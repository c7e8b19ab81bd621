#include <bits/stdc++.h>
using namespace std;

int n, Q[13];

bool safe(int r, int j) {
    for (int i = 1; i < r; i++) {
        if (Q[i] == j) return false;
        if (abs(Q[i] - j) == r - i) return false;
    }
    return true;
}

bool place(int r) {
    if (r > n) return true;
    for (int j = 1; j <= n; j++) {
        if (!safe(r, j)) continue;
        Q[r] = j;
        if (place(r + 1)) return true;
    }
    return false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        bool found = place(1);
        if (found) for (int i = 1; i <= n; i++) cout << Q[i] << ' ';
        else cout << -1;
        cout << '\n';
    }
}
