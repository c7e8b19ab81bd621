#include <bits/stdc++.h>
using namespace std;

int n, m, k, colour[21];
vector<int> neighbours[21];

bool fits(int u, int c) {
    for (int v : neighbours[u]) {
        if (colour[v] == c) {
            return false;
        }
    }
    return true;
}

bool Try(int u) {
    if (u > n) {
        return true;
    }
    for (int c = 1; c <= k; c++) {
        if (fits(u, c)) {
            colour[u] = c;
            if (Try(u + 1)) {
                return true;
            }
            colour[u] = 0;
        }
    }
    return false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> m >> k;
        for (int u = 1; u <= n; u++) {
            neighbours[u].clear();
            colour[u] = 0;
        }
        while (m--) {
            int u, v;
            cin >> u >> v;
            neighbours[u].push_back(v);
            neighbours[v].push_back(u);
        }
        if (Try(1)) {
            for (int u = 1; u <= n; u++) {
                cout << colour[u] << " ";
            }
            cout << "\n";
        } else {
            cout << "-1\n";
        }
    }
}
