#include <bits/stdc++.h>
using namespace std;

int n, m, k, mau[25];
bool ke[25][25], xong;

bool hopLe(int u, int c) {
    for (int v = 1; v < u; v++)
        if (ke[u][v] && mau[v] == c) return false;
    return true;
}

void Try(int u) {
    if (u > n) {
        for (int i = 1; i <= n; i++) cout << mau[i] << " ";
        xong = true;
        return;
    }
    for (int c = 1; c <= k && !xong; c++) {
        if (hopLe(u, c)) {
            mau[u] = c;
            Try(u + 1);
        }
    }
}

int main() {
    int t; cin >> t;
    while (t--) {
        cin >> n >> m >> k;
        memset(ke, 0, sizeof ke);
        while (m--) { int u, v; cin >> u >> v; ke[u][v] = ke[v][u] = true; }
        xong = false;
        Try(1);
        if (!xong) cout << -1;
        cout << endl;
    }
}
